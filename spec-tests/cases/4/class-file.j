; The ClassFile structure (JVMS 4.1) and the checks on the file as a whole (4.8).

;! template body load A | .class public A | $1
;! template version load A | .bytecode $1 | .class public A | .method public <init>()V | aload_0
;! | invokespecial java/lang/Object/<init>()V | return | .end method
;! template flags load A | .bytecode $1 | .class $2 A

;! case class.magic
;! each body
;! {.set magic 0xcafebabe} => ok
;! {.set magic 0xcafebabf} => throws ClassFormatError
;! {.set magic 0x4afebabe} => throws ClassFormatError
;! {.set magic 0xbebafeca} => throws ClassFormatError
;! {.set magic 0} => throws ClassFormatError

;! case class.version-supported/45-49
;! each version
;! 45.3 => ok
;! 46.0 => ok
;! 47.0 => ok
;! 48.0 => ok
;! 49.0 => ok

;! case class.version-supported/50-52
;! each version
;! 50.0 => ok
;! 51.0 => ok
;! 52.0 => ok

;! case class.version-supported/53-55
;! each version
;! 53.0 => ok
;! 54.0 => ok
;! 55.0 => ok

;! case class.version-supported/56-61
;! each version
;! 56.0 => ok
;! 57.0 => ok
;! 58.0 => ok
;! 59.0 => ok
;! 60.0 => ok
;! 61.0 => ok

;! case class.version-supported/62-65
;! each version
;! 62.0 => ok
;! 63.0 => ok
;! 64.0 => ok
;! 65.0 => ok

;! case class.version-supported/66-69
;! each version
;! 66.0 => ok
;! 67.0 => ok
;! 68.0 => ok
;! 69.0 => ok

;! case class.version-too-old
;! each version
;! 44.0 => throws UnsupportedClassVersionError
;! 44.65535 => throws UnsupportedClassVersionError
;! 0.0 => throws UnsupportedClassVersionError

;! case class.version-too-new
;! needs 45..69
;! each version
;! 70.0 => throws UnsupportedClassVersionError
;! 32768.0 => throws UnsupportedClassVersionError
;! 65535.0 => throws UnsupportedClassVersionError

;! case class.version-too-new/62
;! needs 45..61
;! each version 62.0 => throws UnsupportedClassVersionError

;! case class.version-too-new/66
;! needs 45..65
;! each version 66.0 => throws UnsupportedClassVersionError

;! case class.minor-any
;! needs 56
;! each version
;! 45.0 => ok
;! 45.65535 => ok
;! 49.1 => ok
;! 52.32768 => ok
;! 55.1 => ok
;! 55.65535 => ok

;! case class.minor-zero
;! each version
;! 56.1 => throws UnsupportedClassVersionError
;! 56.65534 => throws UnsupportedClassVersionError
;! 61.3 => throws UnsupportedClassVersionError

;! case class.preview-older
;! needs 61
;! each version
;! 56.65535 => throws UnsupportedClassVersionError
;! 60.65535 => throws UnsupportedClassVersionError

;! case class.preview-disabled
;! needs 56
;! each version
;! 61.65535 => throws UnsupportedClassVersionError
;! 65.65535 => throws UnsupportedClassVersionError
;! 69.65535 => throws UnsupportedClassVersionError

;! case class.pool-count
;! each body
;! {.set constant_pool_count +0} => ok
;! {.set constant_pool_count 0} => throws ClassFormatError
;! {.set constant_pool_count 1} => throws ClassFormatError
;! {.set constant_pool_count +1} => throws ClassFormatError
;! {.set constant_pool_count 65535} => throws ClassFormatError

;! case class.flags-class
;! each flags
;! 49.0 0 => ok
;! 49.0 {0 public} => ok
;! 49.0 {0 super} => ok
;! 49.0 {0 public final super} => ok
;! 49.0 {0 public abstract super} => ok
;! 49.0 {0 final synthetic enum} => ok
;! 49.0 {0 abstract synthetic enum} => ok

;! case class.flags-final-abstract
;! each flags
;! 45.3 {0 final abstract} => throws ClassFormatError
;! 49.0 {0 public super final abstract} => throws ClassFormatError
;! 52.0 {0 final abstract} => throws ClassFormatError

;! case class.flags-interface
;! each flags
;! 49.0 {0 interface abstract} => ok
;! 49.0 {0 public interface abstract synthetic} => ok
;! 49.0 {0 public interface abstract annotation} => ok

;! case class.flags-interface-abstract
; Early compilers left this flag out and set ACC_SUPER, so these cases keep to the versions that no such compiler wrote.
;! each flags
;! 50.0 {0 interface abstract} => ok
;! 50.0 {0 interface} => throws ClassFormatError
;! 52.0 {0 public interface} => throws ClassFormatError

;! case class.flags-interface-forbidden
;! each flags
;! 45.3 {0 interface abstract final} => throws ClassFormatError
;! 49.0 {0 interface abstract final} => throws ClassFormatError
;! 49.0 {0 interface abstract super} => throws ClassFormatError
;! 49.0 {0 interface abstract enum} => throws ClassFormatError
;! 52.0 {0 interface abstract super} => throws ClassFormatError

;! case class.flags-annotation
;! each flags
;! 49.0 {0 annotation} => throws ClassFormatError
;! 52.0 {0 public abstract annotation} => throws ClassFormatError

;! case class.flags-unassigned
;! each flags
;! 49.0 0x0002 => ok
;! 49.0 0x0007 => ok
;! 49.0 0x09ef => ok
;! 52.0 0x0fcf => ok

;! case class.flags-unassigned/module-bit
; Before version 53, 0x8000 was not yet ACC_MODULE.
;! each flags 52.0 0x8021 => ok

;! case class.super-flag-implied
;! needs 52
;! table ()I new C | dup | invokespecial C/<init>()V | invokevirtual C/viaSuper()I => 2
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

.class public 0 C
.super B
.method public <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method public viaSuper()I
    aload_0
    invokespecial A/m()I
    ireturn
.end method

;! case class.this-class
;! each body
;! {.set this_class A} => ok
;! {.set this_class #0} => throws ClassFormatError
;! {.set this_class #end} => throws ClassFormatError
;! {.set this_class {Utf8 "A"}} => throws ClassFormatError
;! {.set this_class {String "A"}} => throws ClassFormatError

;! case class.this-class/array
;! each body {.set this_class [LA;} => throws ClassFormatError|NoClassDefFoundError

;! case class.super-class
;! each load A | .class A | .super $1
;! {{Class java/lang/Object}} => ok
;! #end => throws ClassFormatError
;! {{Utf8 "java/lang/Object"}} => throws ClassFormatError
;! {{String "java/lang/Object"}} => throws ClassFormatError

;! case class.super-class/array
;! each load A | .class A | .super $1
;! [I => throws ClassFormatError|IncompatibleClassChangeError
;! [Ljava/lang/Object; => throws ClassFormatError|IncompatibleClassChangeError

;! case class.super-zero
;! each load A | $1 A | .super #0
;! .class => throws ClassFormatError
;! .interface => throws ClassFormatError

;! case class.interface-super
;! each load A | .interface A | .super $1
;! java/lang/Object => ok
;! java/lang/Number => throws ClassFormatError

;! case class.interfaces
;! each body
;! {.implements java/lang/Cloneable | .implements java/io/Serializable} => ok
;! {.implements #0} => throws ClassFormatError
;! {.implements #end} => throws ClassFormatError
;! {.implements java/lang/Cloneable | .implements {Utf8 "java/io/Serializable"}} => throws ClassFormatError
;! {.implements [I} => throws ClassFormatError|IncompatibleClassChangeError

;! case class.interfaces-order
;! table (I)Ljava/lang/String; istore_0 | ldc A | invokevirtual java/lang/Class/getInterfaces()[Ljava/lang/Class;
;! | iload_0 | aaload | invokevirtual java/lang/Class/getName()Ljava/lang/String;
;! 0 => "J"
;! 1 => "I"
;! 2 => throws ArrayIndexOutOfBoundsException
.interface public H
.interface public I
.implements H
.interface public J
.class public A
.implements J
.implements I

;! case class.counts
;! each load A | .class A | .implements java/lang/Cloneable | .source A.java | .field x I | .method public <init>()V
;! | aload_0 | invokespecial java/lang/Object/<init>()V | return | .end method | .set $1 $2
;! fields_count +0 => ok
;! interfaces_count 65535 => throws ClassFormatError
;! fields_count +1 => throws ClassFormatError
;! fields_count 65535 => throws ClassFormatError
;! methods_count +1 => throws ClassFormatError
;! methods_count -1 => throws ClassFormatError
;! attributes_count +1 => throws ClassFormatError
;! attributes_count -1 => throws ClassFormatError

;! case format.truncated
;! each load A | .class A | .implements java/lang/Cloneable | .source A.java | .field static x J = 1
;! | .method public <init>()V | aload_0 | invokespecial java/lang/Object/<init>()V | return | .end method | .truncate $1
;! 0 => throws ClassFormatError
;! 3 => throws ClassFormatError
;! 4 => throws ClassFormatError
;! 7 => throws ClassFormatError
;! 8 => throws ClassFormatError
;! 9 => throws ClassFormatError
;! 10 => throws ClassFormatError
;! 11 => throws ClassFormatError
;! 40 => throws ClassFormatError
;! -1 => throws ClassFormatError
;! -2 => throws ClassFormatError
;! -6 => throws ClassFormatError
;! -8 => throws ClassFormatError
;! -10 => throws ClassFormatError
;! -16 => throws ClassFormatError
;! -30 => throws ClassFormatError
;! -45 => throws ClassFormatError
;! -60 => throws ClassFormatError

;! case format.trailing-bytes
;! each body
;! {.source A.java} => ok
;! {.source A.java | .append 0} => throws ClassFormatError
;! {.append 0 0} => throws ClassFormatError
;! {.append hex cafebabe} => throws ClassFormatError

;! case format.well-formed-only
;! each body
;! {.const #c = Class Missing} => ok
;! {.const #c = Fieldref java/lang/Object/missing LMissing;} => ok
;! {.const #c = Methodref Missing/m(LMissing;)LMissing;} => ok
;! {.const #c = InterfaceMethodref java/lang/Object/missing()V} => ok
;! {.field x LMissing;} => ok
;! {.method native m(LMissing;)[LMissing; | .end method} => ok
