// The floor: a bare ws server. It is told beforehand what to send to whom, and does nothing else.
import { WebSocketServer } from 'ws'

const sockets = new Map()
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(JSON.stringify({ socketUrl: `ws://127.0.0.1:${server.address().port}` })),
)
let script = []

server.on('connection', (socket, request) => {
  const name = request.url.slice(1)
  sockets.set(name, socket)
  socket.on('message', (data) => {
    if (name === 'director') {
      script = JSON.parse(data)
      socket.send('{}')
    } else for (const [to, text] of script) sockets.get(to).send(text)
  })
})
