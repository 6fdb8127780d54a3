//! Rebuilds when a built-in rule set or board is added or changed, which Cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=boards");
}
