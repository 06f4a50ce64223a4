//! Rebuilds the crate when a bundled file is added, which `include_dir!` can't notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=bundled");
}
