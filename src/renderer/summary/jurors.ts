export { rankJurors } from '#ui/host/tonight/standings'
