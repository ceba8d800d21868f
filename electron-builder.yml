appId: app.pigeonhole.desktop
productName: Pigeonhole
artifactName: Pigeonhole-${version}-${os}-${arch}.${ext}
directories:
  buildResources: electron/resources
  output: dist

# The bundles hold their dependencies, so no package is copied or rebuilt.
files:
  - out/{node,preload,renderer,encoder}/**
  - out/bin/napi-v6/${platform}/${arch}/**
# Native code reads these, and cannot see into the archive.
asarUnpack: out/{bin,encoder}/**
npmRebuild: false
extraResources:
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
  - from: LICENSE
    to: LICENSE.txt

# Pigeonhole never looks for updates.
publish: null

fileAssociations:
  - ext: pigeonhole
    name: Pigeonhole project
    description: Pigeonhole project
    mimeType: application/x-pigeonhole
    role: Editor

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false

mac:
  category: public.app-category.productivity
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  category: Office
  executableName: pigeonhole
  maintainer: The Pigeonhole authors
  synopsis: Sort a spreadsheet's rows into categories
  syncDesktopName: true
  target: [AppImage, deb]
