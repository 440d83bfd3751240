const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env
const homepage = GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.rattlecup.Rattlecup',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icon.png',
  files: [
    'out/main',
    'out/renderer',
    'out/phone',
    'out/desk',
    'out/pocket',
    'resources',
    'LICENSE',
  ],
  // The bots' thread loads its modules and tables from ordinary files: see assetsIn.
  asarUnpack: [
    'out/main/bot-worker.js',
    // Says that they are modules. electron-builder never unpacks the app's own package.json.
    'out/main/package.json',
    'out/main/chunks/**',
    'node_modules/valibot/**',
    'resources/**',
  ],
  npmRebuild: false,
  publish: null,
  extraMetadata: { homepage },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Flipping a fuse breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis' },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.dice-games',
    extendInfo: {
      NSLocalNetworkUsageDescription: "Guests' phones join the game over your local network.",
    },
  },
  linux: {
    // A .deb must name a home page, and only a build on GitHub knows one.
    target: homepage ? ['deb', 'AppImage'] : ['AppImage'],
    category: 'Game',
    maintainer: 'The Rattlecup authors',
    synopsis: 'Dice games for a TV and phones',
    syncDesktopName: true,
  },
}
