//! The games under `examples/`.

use crate::support::{Folder, repository};

#[test]
fn scenarios_meet_their_expectations_and_snapshots() {
    for game in ["tutorial", "theseus", "ricochet", "vault"] {
        let run = Folder::new()
            .run(&["test", repository("examples").join(game).to_str().unwrap()])
            .exits(0);
        assert_eq!(run.err, "", "{game}");
    }
}
