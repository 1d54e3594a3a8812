packages:
  - packages/*
  - apps/*
  - tools/*

catalog:
  commander: ^14.0.3
  eventemitter3: ^5.0.1
  ml-matrix: ^6.15.1
  zod: ^4.6.7

allowBuilds:
  esbuild: false
  msgpackr-extract: false
  nx: false

# `start` and `test` install for themselves, from the lockfile.
verifyDepsBeforeRun: false
