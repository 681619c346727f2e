//! The embedding API.

use demitasse::embed::{Exception, Global, Object, Options, Result, Scope, StartError, Value, Vm};

use crate::jvm::{jdk, vm};

const STRING: &str = "Ljava/lang/String;";

fn guest<'s>(java: &mut Scope<'s>, name: &str) -> Result<Object<'s>> {
    let name = java.new_string(name)?;
    java.new_object("Guest", "(Ljava/lang/String;)V", &[name.into()])
}

fn collect(java: &mut Scope) -> Result<()> {
    java.call_static("java.lang.System", "gc", "()V", &[])
}

fn failure<T>(outcome: Result<T>) -> String {
    outcome.map(drop).expect_err("it must throw").to_string()
}

#[test]
fn the_jdk_has_every_member_that_the_vm_knows() -> Result<()> {
    vm().attach(|java| java.check_class_library())
}

#[test]
fn a_second_vm_is_refused() {
    vm();
    assert!(matches!(Vm::start(jdk(), Options::default()), Err(StartError::AlreadyStarted)));
}

#[test]
fn every_type_passes_both_ways() -> Result<()> {
    vm().attach(|java| {
        let text = java.new_string("π\0😀")?;
        let arguments: [Value; _] = [
            true.into(),
            (-2_i8).into(),
            0x20AC_u16.into(),
            (-4_i16).into(),
            5.into(),
            i64::MIN.into(),
            0.5_f32.into(),
            0.25.into(),
            text.into(),
        ];
        let joined = java.call_static("Guest", "join", &format!("(ZBCSIJFDLjava/lang/Object;){STRING}"), &arguments)?;
        assert_eq!(java.to_string(joined)?, "true -2 € -4 5 -9223372036854775808 0.5 0.25 π\0😀");
        assert_eq!(java.call_method::<u16>(text, "charAt", "(I)C", &[0.into()])?, 0x3C0);
        assert_eq!(java.static_field::<i8>("java.lang.Byte", "MIN_VALUE", "B")?, i8::MIN);
        assert_eq!(java.static_field::<i64>("Guest", "ANSWER", "J")?, 42);
        assert_eq!(java.call_static::<f32>("java.lang.Math", "abs", "(F)F", &[(-1.5_f32).into()])?, 1.5);

        let bytes = java.new_bytes(&[3, 255, 1])?;
        java.call_static::<()>("java.util.Arrays", "sort", "([B)V", &[bytes.into()])?;
        assert_eq!(java.to_bytes(bytes)?, [255, 1, 3]);
        let array = java.new_array("java.lang.CharSequence", &[text.into(), text.into()])?;
        let list =
            java.call_static("java.util.List", "of", "([Ljava/lang/Object;)Ljava/util/List;", &[array.into()])?;
        // The list's own class is not public.
        assert_eq!(java.call_method::<i32>(list, "size", "()I", &[])?, 2);
        Ok(())
    })
}

#[test]
fn what_does_not_fit_the_descriptor_is_refused() -> Result<()> {
    vm().attach(|java| {
        let (text, other) = (java.new_string("text")?, guest(java, "other")?);
        let concat = java.method("java.lang.String", "concat", &format!("({STRING}){STRING}"))?;
        let method = "'java.lang.String java.lang.String.concat(java.lang.String)'";
        let cases: [(&[Value], String); _] = [
            (&[text.into()], format!("{method} takes 2 arguments, the receiver first, but was given 1")),
            (&[text.into(), 7.into()], format!("argument 1 of {method} must be java.lang.String, but is int")),
            (&[text.into(), Value::Void], format!("argument 1 of {method} must be java.lang.String, but is void")),
            (&[text.into(), other.into()], format!("argument 1 of {method} must be java.lang.String, but is Guest")),
            (&[other.into(), text.into()], format!("the receiver of {method} must be java.lang.String, but is Guest")),
            (&[Value::Null, text.into()], format!("the receiver of {method} must be java.lang.String, but is null")),
        ];
        for (arguments, message) in cases {
            assert_eq!(
                failure(java.call::<()>(concat, arguments)),
                format!("java.lang.IllegalArgumentException: {message}")
            );
        }
        let class = |outcome: Result<()>| outcome.expect_err("it must throw").class().replace("java.lang.", "");
        for wrong in [1.into(), Value::Null, text.into()] {
            assert_eq!(class(java.call_static("java.lang.Math", "abs", "(J)J", &[wrong])), "IllegalArgumentException");
        }
        assert_eq!(class(java.to_bytes(text).map(drop)), "IllegalArgumentException");
        assert_eq!(class(java.new_array("Guest", &[text.into()]).map(drop)), "IllegalArgumentException");
        assert_eq!(class(java.call_method::<i64>(text, "length", "()I", &[]).map(drop)), "ClassCastException");
        assert_eq!(class(java.call_static("Absent", "run", "()V", &[])), "NoClassDefFoundError");
        assert_eq!(class(java.call_static("java.lang.System", "<clinit>", "()V", &[])), "NoSuchMethodError");
        assert_eq!(class(java.new_object("Guest", "()V", &[]).map(drop)), "NoSuchMethodError");
        assert_eq!(class(java.new_object("java.lang.Number", "()V", &[]).map(drop)), "InstantiationException");
        assert_eq!(class(java.field(other, "ANSWER", "J")), "NoSuchFieldError");
        assert_eq!(class(Err(java.new_exception("java.lang.String", "no"))), "IllegalArgumentException");

        assert_eq!(class(java.field(text, "value", "[B")), "IllegalAccessError");
        assert_eq!(class(java.call_method(text, "coder", "()B", &[])), "IllegalAccessError");
        let unsafe_class = "jdk.internal.misc.Unsafe";
        let get_unsafe = java.call_static(unsafe_class, "getUnsafe", "()Ljdk/internal/misc/Unsafe;", &[]);
        assert_eq!(class(get_unsafe), "IllegalAccessError");
        Ok(())
    })
}

#[test]
fn an_exception_outlasts_its_scope() -> Result<()> {
    let overflow = vm().attach(|java| {
        java.call_static::<i32>("java.lang.Math", "addExact", "(II)I", &[i32::MAX.into(), 1.into()]).unwrap_err()
    });
    assert_eq!((overflow.class(), overflow.message()), ("java.lang.ArithmeticException", Some("integer overflow")));
    vm().attach(|java| {
        let object = java.local(overflow.object());
        java.is_instance_of(object, "java.lang.RuntimeException").map(|is_one| assert!(is_one))
    })
}

#[test]
fn objects_follow_the_collector_and_are_let_go() -> Result<()> {
    let (kept, watcher) = vm().attach(|java| -> Result<(Global, Global)> {
        let outer = guest(java, "outer")?;
        let globals = java.nested(|java| {
            let inner = guest(java, "inner")?;
            let descriptor = "(Ljava/lang/Object;)Ljava/lang/ref/WeakReference;";
            let watcher = java.call_static("Guest", "watch", descriptor, &[inner.into()])?;
            Ok::<_, Exception>((java.keep(inner), java.keep(watcher)))
        })?;
        collect(java)?;
        let name = java.field(outer, "name", STRING)?;
        assert_eq!(java.to_string(name)?, "outer");
        Ok(globals)
    })?;
    let elsewhere = move |java: &mut Scope| {
        let watcher = java.local(&watcher);
        collect(java)?;
        java.nested(|java| {
            let (watched, kept) = (java.call_method(watcher, "get", "()Ljava/lang/Object;", &[])?, java.local(&kept));
            assert!(java.is_same(watched, kept));
            Ok::<_, Exception>(())
        })?;
        drop(kept);
        collect(java)?;
        assert!(java.call_method::<Option<Object>>(watcher, "get", "()Ljava/lang/Object;", &[])?.is_none());
        Ok(())
    };
    std::thread::spawn(|| vm().attach(elsewhere)).join().unwrap()
}

#[test]
fn a_thread_that_blocks_in_rust_does_not_hold_up_a_collection() -> Result<()> {
    vm().attach(|_| std::thread::spawn(|| vm().attach(collect)).join().unwrap())
}

#[test]
fn a_panic_detaches_the_thread() -> Result<()> {
    let twice = std::panic::catch_unwind(|| vm().attach(|_| vm().attach(|_| ())));
    assert_eq!(twice.unwrap_err().downcast_ref(), Some(&"this thread is attached already"));
    vm().attach(collect)
}

#[test]
fn a_native_gets_its_arguments_and_its_monitor() -> Result<()> {
    let descriptor = format!("(JF{STRING})D");
    vm().attach(|java| {
        java.register_native("Guest", "scale", &descriptor, |java, arguments| {
            let &[this, Value::Long(by), Value::Float(plus), Value::Object(unit)] = arguments else { panic!() };
            collect(java)?;
            assert!(java.call_static::<bool>("java.lang.Thread", "holdsLock", "(Ljava/lang/Object;)Z", &[this])?);
            Ok((java.to_string(unit)?.len() as f64 * by as f64 + f64::from(plus)).into())
        })?;
        let (this, unit) = (guest(java, "this")?, java.new_string("abc")?);
        let scaled: f64 =
            java.call_method(this, "scale", &descriptor, &[(-7_i64).into(), 0.5_f32.into(), unit.into()])?;
        assert_eq!(scaled, -20.5);
        assert_eq!(
            failure(java.register_native("java.lang.Object", "hashCode", "()I", |_, _| Ok(1.into()))),
            "java.lang.IllegalStateException: 'int java.lang.Object.hashCode()' belongs to the JDK or a JNI library"
        );
        Ok(())
    })
}

#[test]
fn a_native_that_fails_throws() -> Result<()> {
    let descriptor = format!("(I){STRING}");
    vm().attach(|java| {
        java.register_native("Guest", "misbehave", &descriptor, |java, arguments| match arguments {
            [Value::Int(0)] => Err(java.new_exception("java.lang.IllegalStateException", "on purpose")),
            [Value::Int(1)] => Ok(1.into()),
            _ => panic!("on purpose"),
        })?;
        let method = "'java.lang.String Guest.misbehave(int)'";
        let expected = [
            "java.lang.IllegalStateException: on purpose".into(),
            format!("java.lang.IllegalArgumentException: the result of {method} must be java.lang.String, but is int"),
            format!("java.lang.Error: {method} panicked: on purpose"),
        ];
        for (which, expected) in (0..).zip(expected) {
            let caught = java.call_static("Guest", "attempt", &descriptor, &[Value::Int(which)])?;
            assert_eq!(java.to_string(caught)?, expected);
        }
        java.register_native("Guest", "descend", "(I)I", |java, depth| {
            java.call_static("Guest", "descend", "(I)I", depth)
        })?;
        let overflow = failure(java.call_static::<()>("Guest", "descend", "(I)I", &[0.into()]));
        assert_eq!(overflow, "java.lang.StackOverflowError");
        Ok(())
    })
}
