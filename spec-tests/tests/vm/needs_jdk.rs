//! With no JDK, this binary fails once and says what to install, where each of its tests would fail in its own way.

use demitasse::classpath::Jdk;
use demitasse::jdk::SUPPORTED;

// The test harness has no hook for set-up, so the C runtime calls this before `main`.
#[used]
#[unsafe(link_section = ".init_array")]
static CHECK: extern "C" fn() = check;

extern "C" fn check() {
    if let Err(error) = Jdk::find(None).and_then(|jdk| jdk.require(&SUPPORTED)) {
        eprintln!(
            "error: the VM's tests cannot run: {error}\nhelp: `scripts/with-jdk cargo test` finds or installs one"
        );
        std::process::exit(1);
    }
}
