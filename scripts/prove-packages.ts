// Installs Rattlecup outside the checkout from a tarball and from a git URL, and plays on each.
import assert from 'node:assert/strict'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { assertHostsGames, startProcess } from '../tests/support/command'
import { giveUp, npm, root, run } from './lib/programs.js'

const work = mkdtempSync(join(tmpdir(), 'rattlecup-packages-'))
// As `--allow-git=all`, which npm 12 needs and older ones do not know.
const env = { ...process.env, npm_config_allow_git: 'all' }
const inFolder = (cwd) => ({ cwd, env, stdio: 'pipe', encoding: 'utf8' })

function outputOf({ status, stdout, stderr, error }) {
  assert.equal(status, 0, stderr || error)
  return stdout
}

function tarball() {
  outputOf(npm(['pack', '--pack-destination', work], inFolder(root)))
  return join(
    work,
    readdirSync(work).find((name) => name.endsWith('.tgz')),
  )
}

/** A repository of the working tree as it stands, so that uncommitted work is proved too. */
function gitUrl() {
  const repository = join(work, 'repository')
  const git = (cwd, ...args) => outputOf(run('git', args, inFolder(cwd)))
  const files = git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  )
  for (const name of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, name), join(repository, name))
  }
  const author = ['-c', 'user.name=Rattlecup', '-c', 'user.email=', '-c', 'commit.gpgsign=false']
  git(repository, 'init')
  git(repository, 'add', '.')
  git(repository, ...author, 'commit', '--message', 'Snapshot')
  return `git+${pathToFileURL(repository)}`
}

async function prove(name, source) {
  const project = join(work, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  outputOf(
    npm(['install', '--prefer-offline', '--no-audit', '--no-fund', source], inFolder(project)),
  )

  const installed = join(project, 'node_modules', 'rattlecup')
  const needed = ['LICENSE', 'README.md', 'node_modules', 'out', 'package.json', 'resources']
  assert.deepEqual(
    readdirSync(installed).filter((entry) => !needed.includes(entry)),
    [],
  )
  assert.ok(!existsSync(join(project, 'node_modules', 'vite')), 'A build tool was installed')
  assert.match(
    outputOf(npm(['exec', '--no', '--', 'rattlecup', '--help'], inFolder(project))),
    /Usage/,
  )

  // On Windows the command is a batch file, and stopping that would leave the hub running.
  const [program, ...script] =
    process.platform === 'win32'
      ? [process.execPath, join(installed, 'out', 'main', 'cli.js')]
      : [join(project, 'node_modules', '.bin', 'rattlecup')]
  const flags = ['--headless', '--json', '--host', '127.0.0.1', '--port', '0', '--data-dir', 'data']
  const command = startProcess(program, [...script, ...flags], { cwd: project, timeout: 120_000 })
  try {
    await assertHostsGames(await command.links())
    assert.equal(command.printed.err, '')
  } finally {
    await command.stop()
  }
  console.log(`Installed from a ${name}, rattlecup served Pocket and hosted both games.`)
}

process.on('exit', () => rmSync(work, { recursive: true, force: true, maxRetries: 5 }))
try {
  await prove('tarball', tarball())
  await prove('git URL', gitUrl())
} catch (error) {
  giveUp(error.message)
}
