; The entries of the constant pool (JVMS 4.4). An entry is checked even if nothing uses it.

;! template const load A | .class A | .const #c = $1
;! template since load A | .bytecode $1 | .class A | .const #c = $2
;! template dynamic load A | .bytecode $1 | .class A | .bootstrap invokestatic B/link()V | .const #c = $2
;! template string call A.get()Ljava/lang/String; | .class public A | .method public static get()Ljava/lang/String;
;! | ldc $1 | areturn | .end method

;! case pool.tag
;! each const
;! {Raw 3 u4 0} => ok
;! {Raw 0 u2 0} => throws ClassFormatError
;! {Raw 2 u2 0} => throws ClassFormatError
;! {Raw 13 u2 0} => throws ClassFormatError
;! {Raw 14 u2 0} => throws ClassFormatError
;! {Raw 21 u2 0} => throws ClassFormatError
;! {Raw 0x83 u4 0} => throws ClassFormatError
;! {Raw 255 u2 0} => throws ClassFormatError

;! case pool.tag-version-51
;! each since
;! 50.0 {MethodType ()V} => throws ClassFormatError
;! 51.0 {MethodType ()V} => ok
;! 50.0 {MethodHandle invokestatic B/m()V} => throws ClassFormatError
;! 51.0 {MethodHandle invokestatic B/m()V} => ok
;! each dynamic
;! 50.0 {InvokeDynamic m()V bootstrap 0} => throws ClassFormatError
;! 51.0 {InvokeDynamic m()V bootstrap 0} => ok

;! case pool.tag-version-55
;! each dynamic
;! 54.0 {Dynamic x I bootstrap 0} => throws ClassFormatError
;! 55.0 {Dynamic x I bootstrap 0} => ok

;! case pool.order
;! call A.get()Ljava/lang/String; => "text"
.class public A
.const #1 = String #40
.const #2 = Utf8 "text"
.const #3 = Class A
.const #40 = Utf8 "text"
.method public static get()Ljava/lang/String;
    ldc #1
    areturn
.end method

;! case pool.class-name-index
;! each const
;! {Class {Utf8 "B"}} => ok
;! {Class #0} => throws ClassFormatError
;! {Class #end} => throws ClassFormatError
;! {Class #c} => throws ClassFormatError
;! {Class {String "B"}} => throws ClassFormatError
;! {Class {Integer 1}} => throws ClassFormatError

;! case pool.class-array
;! each const
;! {Class "[I"} => ok
;! {Class "[[La/B;"} => ok
;! {Class "\{255:[}I"} => ok
;! {Class "\{256:[}I"} => throws ClassFormatError
;! {Class "["} => throws ClassFormatError
;! {Class "[V"} => throws ClassFormatError
;! {Class "[a/B"} => throws ClassFormatError
;! {Class "[La/B"} => throws ClassFormatError
;! {Class "[La.B;"} => throws ClassFormatError
;! {Class "[L;"} => throws ClassFormatError
;! {Class "[II"} => throws ClassFormatError

;! case pool.member-class
;! each load A | .class A | .const #n = NameAndType x $2 | .const #c = $1 $3 #n
;! Fieldref I {{Class B}} => ok
;! Fieldref I #0 => throws ClassFormatError
;! Fieldref I #end => throws ClassFormatError
;! Fieldref I {{Utf8 "B"}} => throws ClassFormatError
;! Methodref ()V {{Class [I}} => ok
;! Methodref ()V #0 => throws ClassFormatError
;! Methodref ()V #c => throws ClassFormatError
;! Methodref ()V {{Utf8 "B"}} => throws ClassFormatError
;! InterfaceMethodref ()V {{Class B}} => ok
;! InterfaceMethodref ()V #end => throws ClassFormatError
;! InterfaceMethodref ()V {{String "B"}} => throws ClassFormatError

;! case pool.member-name-and-type
;! each load A | .class A | .const #b = Class B | .const #c = $1 #b $2
;! Fieldref {{NameAndType x I}} => ok
;! Fieldref #0 => throws ClassFormatError
;! Fieldref #end => throws ClassFormatError
;! Fieldref {{Utf8 "x"}} => throws ClassFormatError
;! Methodref #0 => throws ClassFormatError
;! Methodref #c => throws ClassFormatError
;! InterfaceMethodref #end => throws ClassFormatError
;! InterfaceMethodref #b => throws ClassFormatError

;! case pool.member-descriptor-kind
;! each const
;! {Fieldref B x "()I"} => throws ClassFormatError
;! {Methodref B x "I"} => throws ClassFormatError
;! {InterfaceMethodref B x "I"} => throws ClassFormatError

;! case pool.methodref-special-name
;! each const
;! {Methodref B "<init>" ()V} => ok
;! {Methodref B "<clinit>" ()V} => throws ClassFormatError
;! {Methodref B "<m>" ()V} => throws ClassFormatError

;! case pool.methodref-init-void
;! each const
;! {Methodref B "<init>" (I)V} => ok
;! {Methodref B "<init>" ()I} => throws ClassFormatError
;! {Methodref B "<init>" ()LB;} => throws ClassFormatError

;! case pool.string-index
;! each const
;! {String {Utf8 ""}} => ok
;! {String #0} => throws ClassFormatError
;! {String #end} => throws ClassFormatError
;! {String #c} => throws ClassFormatError
;! {String {Class B}} => throws ClassFormatError

;! case pool.integer
;! table ()I ldc {Raw 3 hex 01020304} => 16909060
;! table ()I ldc {Raw 3 hex 000080ff} => 33023
;! table ()I ldc {Raw 3 hex 80000000} => MIN
;! table ()I ldc {Raw 3 hex fffffffe} => -2

;! case pool.float
;! table ()F ldc Float bits 0x3fc00000 => 1.5
;! table ()F ldc Float bits 0x80000000 => -0.0
;! table ()F ldc Float bits 0x00000001 => MIN
;! table ()F ldc Float bits 0x7f7fffff => MAX
;! table ()F ldc Float bits 0x7f800000 => Infinity
;! table ()F ldc Float bits 0xff800000 => -Infinity

;! case pool.float-nan
;! table ()F ldc Float bits 0x7f800001 => NaN
;! table ()F ldc Float bits 0x7fffffff => NaN
;! table ()F ldc Float bits 0xff800001 => NaN
;! table ()F ldc Float bits 0xffffffff => NaN

;! case pool.long
;! table ()J ldc2_w Long 0x0102030405060708 => 72623859790382856
;! table ()J ldc2_w Long 0x0000000080000000 => 2147483648
;! table ()J ldc2_w Long 0x00000001ffffffff => 8589934591
;! table ()J ldc2_w Long 0xffffffff00000000 => -4294967296

;! case pool.double
;! table ()D ldc2_w Double bits 0x3ff8000000000000 => 1.5
;! table ()D ldc2_w Double bits 0x3ff0000080000000 => 0x1.000008p0
;! table ()D ldc2_w Double bits 0x8000000000000000 => -0.0
;! table ()D ldc2_w Double bits 0x0000000000000001 => MIN
;! table ()D ldc2_w Double bits 0x7fefffffffffffff => MAX
;! table ()D ldc2_w Double bits 0xfff0000000000000 => -Infinity

;! case pool.double-nan
;! table ()D ldc2_w Double bits 0x7ff0000000000001 => NaN
;! table ()D ldc2_w Double bits 0xfff0000000000001 => NaN
;! table ()D ldc2_w Double bits 0xffffffffffffffff => NaN

;! case pool.two-slots
;! call A.get()I => 7
.class public A
.const #1 = Long 1
.const #3 = Double 2.0
.const #5 = Integer 7
.method public static get()I
    ldc #5
    ireturn
.end method

;! case pool.second-slot-unusable
;! each const
;! {Long 1 | .const #s = String #c+1} => throws ClassFormatError
;! {Double 1.0 | .const #s = Class #c+1} => throws ClassFormatError

;! case pool.second-slot-valid
;! each load A | .class A | .const #100 = $1 | .set constant_pool_count $2
;! {Long 1} 102 => ok
;! {Long 1} 101 => throws ClassFormatError
;! {Double 1.0} 102 => ok
;! {Double 1.0} 101 => throws ClassFormatError

;! case pool.name-and-type-indexes
;! each const
;! {NameAndType x I} => ok
;! {NameAndType #0 I} => throws ClassFormatError
;! {NameAndType #end I} => throws ClassFormatError
;! {NameAndType {String "x"} I} => throws ClassFormatError
;! {NameAndType x #0} => throws ClassFormatError
;! {NameAndType x #end} => throws ClassFormatError
;! {NameAndType x {Class I}} => throws ClassFormatError

;! case pool.name-and-type-valid
;! each const
;! {NameAndType "<init>" ()V} => ok
;! {NameAndType "" I} => throws ClassFormatError
;! {NameAndType "a.b" ()V} => throws ClassFormatError
;! {NameAndType x "X"} => throws ClassFormatError
;! {NameAndType x "(X)V"} => throws ClassFormatError
;! {NameAndType x ""} => throws ClassFormatError

;! case pool.utf8-no-zero
;! each const
;! {Utf8 "\x01\x7f"} => ok
;! {Utf8 "\x00"} => throws ClassFormatError
;! {Utf8 "abcdefghijklmno\x00pqrstuvwxyz"} => throws ClassFormatError

;! case pool.utf8-no-high
;! each const
;! {Utf8 "\xef\xbf\xbf"} => ok
;! {Utf8 "\xf0\x9f\x98\x80"} => throws ClassFormatError
;! {Utf8 "\xf8\x80\x80"} => throws ClassFormatError
;! {Utf8 "a\xff"} => throws ClassFormatError

;! case pool.utf8-sequences
;! each const
;! {Utf8 "\x80"} => throws ClassFormatError
;! {Utf8 "a\xbfb"} => throws ClassFormatError
;! {Utf8 "\xc3"} => throws ClassFormatError
;! {Utf8 "\xc3("} => throws ClassFormatError
;! {Utf8 "\xc3\xc3"} => throws ClassFormatError
;! {Utf8 "\xe4"} => throws ClassFormatError
;! {Utf8 "\xe4\xb8"} => throws ClassFormatError
;! {Utf8 "\xe4(\x96"} => throws ClassFormatError
;! {Utf8 "\xe4\xb8("} => throws ClassFormatError

;! case pool.utf8-shortest
;! each const
;! {Utf8 "\xc2\x80"} => ok
;! {Utf8 "\xc1\xbf"} => throws ClassFormatError
;! {Utf8 "\xc0\x81"} => throws ClassFormatError
;! {Utf8 "\xe0\xa0\x80"} => ok
;! {Utf8 "\xe0\x9f\xbf"} => throws ClassFormatError
;! {Utf8 "\xe0\x80\x80"} => throws ClassFormatError

;! case pool.utf8-decoding
;! each string
;! "\x01\x7f" => "\u0001\u007f"
;! "\xc2\x80\xc3\xbf" => "\u0080\u00ff"
;! "\xc4\x80\xdf\xbf" => "\u0100\u07ff"
;! "\xe0\xa0\x80\xef\xbf\xbf" => "\u0800\uffff"

;! case pool.utf8-null
;! each string "x\xc0\x80y" => "x\u0000y"

;! case pool.utf8-surrogates
;! each string
;! "\xed\xa0\xbd\xed\xb8\x80" => "\ud83d\ude00"
;! "\xed\xa0\x80" => "\ud800"
;! "\xed\xbf\xbf\xed\xa0\x80" => "\udfff\ud800"

;! template handle load A | .bytecode $1 | .class A | .const #r = $3 | .const #c = Raw 15 $2 #r

;! case pool.handle-kind
;! each handle
;! 51.0 0 {Fieldref B/x I} => throws ClassFormatError
;! 51.0 0 {Methodref B/m()V} => throws ClassFormatError
;! 51.0 10 {InterfaceMethodref B/m()V} => throws ClassFormatError
;! 51.0 0x86 {Methodref B/m()V} => throws ClassFormatError

;! case pool.handle-index
;! each since
;! 51.0 {Raw 15 6 #0} => throws ClassFormatError
;! 51.0 {Raw 15 6 #end} => throws ClassFormatError
;! 51.0 {Raw 15 6 #c} => throws ClassFormatError
;! 51.0 {Raw 15 6 {NameAndType m ()V}} => throws ClassFormatError

;! case pool.handle-field
;! each handle
;! 51.0 1 {Fieldref B/x I} => ok
;! 51.0 2 {Fieldref B/x I} => ok
;! 51.0 3 {Fieldref B/x I} => ok
;! 51.0 4 {Fieldref B/x I} => ok
;! 51.0 1 {Methodref B/m()V} => throws ClassFormatError
;! 51.0 2 {Methodref B/m()V} => throws ClassFormatError
;! 51.0 3 {InterfaceMethodref B/m()V} => throws ClassFormatError
;! 51.0 4 {Methodref B/m()V} => throws ClassFormatError

;! case pool.handle-virtual
;! each handle
;! 52.0 5 {Methodref B/m()V} => ok
;! 52.0 5 {InterfaceMethodref B/m()V} => throws ClassFormatError
;! 52.0 5 {Fieldref B/x I} => throws ClassFormatError
;! 52.0 8 {Methodref B/<init>()V} => ok
;! 52.0 8 {InterfaceMethodref B/<init>()V} => throws ClassFormatError
;! 52.0 8 {Fieldref B "<init>" I} => throws ClassFormatError

;! case pool.handle-static-special
;! each handle
;! 51.0 6 {Methodref B/m()V} => ok
;! 51.0 7 {Methodref B/m()V} => ok
;! 51.0 6 {InterfaceMethodref B/m()V} => throws ClassFormatError
;! 51.0 7 {InterfaceMethodref B/m()V} => throws ClassFormatError
;! 52.0 6 {InterfaceMethodref B/m()V} => ok
;! 52.0 7 {InterfaceMethodref B/m()V} => ok
;! 52.0 6 {Fieldref B/x I} => throws ClassFormatError
;! 52.0 7 {Fieldref B/x I} => throws ClassFormatError

;! case pool.handle-interface
;! each handle
;! 51.0 9 {InterfaceMethodref B/m()V} => ok
;! 51.0 9 {Methodref B/m()V} => throws ClassFormatError
;! 51.0 9 {Fieldref B/x I} => throws ClassFormatError

;! case pool.handle-not-initializer
;! each handle
;! 51.0 5 {Methodref B/<init>()V} => throws ClassFormatError
;! 51.0 6 {Methodref B/<init>()V} => throws ClassFormatError
;! 51.0 7 {Methodref B/<init>()V} => throws ClassFormatError
;! 51.0 6 {Methodref B/<clinit>()V} => throws ClassFormatError

;! case pool.handle-not-initializer/interface
;! each handle
;! 52.0 9 {InterfaceMethodref B/<init>()V} => throws ClassFormatError
;! 52.0 9 {InterfaceMethodref B/<clinit>()V} => throws ClassFormatError
;! 52.0 6 {InterfaceMethodref B/<clinit>()V} => throws ClassFormatError

;! case pool.handle-new
;! each handle
;! 51.0 8 {Methodref B/<init>(I)V} => ok
;! 51.0 8 {Methodref B/m()V} => throws ClassFormatError

;! case pool.method-type
;! each since
;! 51.0 {MethodType (IJ)LB;} => ok
;! 51.0 {MethodType #0} => throws ClassFormatError
;! 51.0 {MethodType #end} => throws ClassFormatError
;! 51.0 {MethodType {String "()V"}} => throws ClassFormatError
;! 51.0 {MethodType "I"} => throws ClassFormatError
;! 51.0 {MethodType "(V)V"} => throws ClassFormatError

;! case pool.dynamic-bootstrap-index
;! each dynamic
;! 55.0 {InvokeDynamic m()V bootstrap 1} => throws ClassFormatError
;! 55.0 {InvokeDynamic m()V bootstrap 65535} => throws ClassFormatError
;! 55.0 {Dynamic x I bootstrap 1} => throws ClassFormatError
;! 55.0 {Dynamic x I bootstrap 1 | .bootstrap invokestatic B/other()V} => ok

;! case pool.dynamic-name-and-type
;! each dynamic
;! 55.0 {Raw 18 u2 0 {NameAndType m ()V}} => ok
;! 55.0 {Raw 18 u2 0 #0} => throws ClassFormatError
;! 55.0 {Raw 18 u2 0 {Methodref B/m()V}} => throws ClassFormatError
;! 55.0 {Raw 17 u2 0 {NameAndType x I}} => ok
;! 55.0 {Raw 17 u2 0 #end} => throws ClassFormatError
;! 55.0 {Raw 17 u2 0 {Utf8 "x"}} => throws ClassFormatError

;! case pool.dynamic-descriptor
;! each dynamic
;! 55.0 {Raw 17 u2 0 {NameAndType x ()I}} => throws ClassFormatError
;! 55.0 {Raw 17 u2 0 {NameAndType x V}} => throws ClassFormatError

;! case pool.invokedynamic-descriptor
;! each dynamic
;! 51.0 {Raw 18 u2 0 {NameAndType m I}} => throws ClassFormatError
;! 51.0 {Raw 18 u2 0 {NameAndType m "(V)V"}} => throws ClassFormatError

;! case pool.dynamic-cycle
;! each since 55.0 {Dynamic x I invokestatic B/link()V #c} => ok

;! case pool.module
;! each since
;! 52.0 {Module m} => throws ClassFormatError
;! 53.0 {Module m} => throws ClassFormatError

;! case pool.package
;! each since
;! 52.0 {Package p} => throws ClassFormatError
;! 53.0 {Package p} => throws ClassFormatError
