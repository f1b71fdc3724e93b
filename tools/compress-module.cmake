# A server's gzip does little for base64, so the module is compressed before it is inlined. xz leaves
# it a quarter smaller than gzip does. Higher levels only make the decoder ask for more memory.
file(ARCHIVE_CREATE OUTPUT module.wasm.xz PATHS module.wasm
  FORMAT raw COMPRESSION XZ COMPRESSION_LEVEL 6)
