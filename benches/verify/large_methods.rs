//! Methods that grow in two ways at once, which a plain verifier handles in the product of the two.

/// Each shape's name and its body in assembly, with `|` for the end of a line. At a `size` of 4,000 they come close to
/// the 65,535 bytes that a method may have. The method is `static m(I)V`, and local 0 always holds an int.
pub fn large_methods(size: usize) -> Vec<(&'static str, String)> {
    let each = |line: &dyn Fn(usize) -> String| (1..=size).map(line).collect::<String>();
    let stores = each(&|i| format!("iconst_0|istore {i}|"));
    let branches = each(&|i| format!("iload_0|ifeq B{i}|B{i}:|"));
    let handlers = each(&|i| format!("H{i}:|athrow|.catch all from Start to End using H{i}|"));
    let flips = each(&|i| format!("iconst_0|istore_1|iload_0|ifeq B{i}|fconst_0|fstore_1|B{i}:|"));
    vec![
        ("branches and locals", format!("{stores}{branches}return")),
        (
            "branches that each add a local",
            each(&|i| format!("iconst_0|istore {i}|iload_0|ifeq B{i}|B{i}:|")) + "return",
        ),
        ("branches and a far local", each(&|i| format!("iload_0|ifeq B{i}|iconst_0|istore 65534|B{i}:|")) + "return"),
        ("branches and a deep stack", format!("{}{branches}return", "iconst_0|".repeat(size))),
        ("branches backwards", format!("goto B{size}|B0:|return|") + &each(&|i| format!("B{i}:|goto B{}|", i - 1))),
        ("handlers and branches", format!("Start:|{flips}End:|return|{handlers}")),
        ("handlers and locals", format!("{stores}Start:|{branches}End:|return|{handlers}")),
        ("handlers and stores", format!("Start:|{stores}End:|return|{handlers}")),
        (
            "handlers in a row",
            stores.clone()
                + &each(&|i| format!("T{i}:|goto E{i}|H{i}:|pop|E{i}:|.catch all from T{i} to H{i} using H{i}|"))
                + "return",
        ),
        ("objects and locals", stores.clone() + &"new A|invokespecial A/<init>()V|".repeat(size) + "return"),
        ("subroutine and locals", format!("{stores}{}return|Sub:|astore 65000|ret 65000", "jsr Sub|".repeat(size))),
    ]
}
