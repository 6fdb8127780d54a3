# shellcheck shell=bash disable=SC2034
# Source this to have a toolchain on the PATH that builds for the browser.
wasm=wasm32-unknown-unknown
repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
wasm_builds=$repository/target/wasm

if [ ! -d "$(rustc --print target-libdir --target $wasm)" ] && ! rustup target add $wasm 2>/dev/null; then
  own_toolchain=$repository/target/tools/wasm
  if [ ! -d "$own_toolchain" ]; then
    command -v micromamba >/dev/null || { echo "Rust's $wasm target is missing: install it, or rustup, or micromamba" >&2 && exit 2; }
    micromamba create --yes --quiet --prefix "$own_toolchain" --channel conda-forge rust=1.96.0 rust-std-$wasm=1.96.0
  fi
  export PATH=$own_toolchain/bin:$PATH
fi
