//! Runs a test in a process of its own, which is ended if it takes too much memory or time.

use std::process::Command;
use std::{env, thread};

const IS_CAPPED: &str = "TOEHOLD_TEST_IS_CAPPED";
/// The time is the CPU's, so that a busy computer fails no test.
const SCRIPT: &str = r#"ulimit -c 0 && ulimit -v 1048576 && ulimit -t 120 && exec "$0" "$@""#;

/// Runs `test`, which must be all that the calling test does. On Linux it has 1 GiB and two minutes.
pub(crate) fn capped(test: impl FnOnce()) {
    if !cfg!(target_os = "linux") || env::var_os(IS_CAPPED).is_some() {
        return test();
    }
    let output = Command::new("sh")
        .args(["-c", SCRIPT])
        .arg(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .args(["--include-ignored", "--nocapture"])
        .env(IS_CAPPED, "1")
        .output()
        .unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    print!("{out}{err}");
    assert!(
        output.status.success() && out.contains(" 1 passed"),
        "the capped test failed: {}",
        output.status
    );
}

#[test]
#[cfg(target_os = "linux")]
#[should_panic = "the capped test failed: signal: 6"]
fn a_test_that_takes_a_gibibyte_fails() {
    capped(|| drop(std::hint::black_box(vec![0_u8; 1 << 30])));
}
