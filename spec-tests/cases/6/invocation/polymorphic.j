; invokevirtual of the signature polymorphic methods of MethodHandle and VarHandle.

;! shared
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field x J
.field static s I
.method static sub(JI)J
    lload_0
    iload_2
    i2l
    lsub
    lreturn
.end method
.method static same(Ljava/lang/String;)Ljava/lang/String;
    aload_0
    areturn
.end method
.method static divide(I)I
    bipush 12
    iload_0
    idiv
    ireturn
.end method
.method static field()Ljava/lang/invoke/VarHandle;
    invokestatic java/lang/invoke/MethodHandles/lookup()Ljava/lang/invoke/MethodHandles$Lookup;
    ldc Class A
    ldc "x"
    getstatic java/lang/Long/TYPE Ljava/lang/Class;
    invokevirtual java/lang/invoke/MethodHandles$Lookup/findVarHandle(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;
    areturn
.end method
.method static staticField()Ljava/lang/invoke/VarHandle;
    invokestatic java/lang/invoke/MethodHandles/lookup()Ljava/lang/invoke/MethodHandles$Lookup;
    ldc Class A
    ldc "s"
    getstatic java/lang/Integer/TYPE Ljava/lang/Class;
    invokevirtual java/lang/invoke/MethodHandles$Lookup/findStaticVarHandle(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;
    areturn
.end method
.method static element()Ljava/lang/invoke/VarHandle;
    ldc Class [D
    invokestatic java/lang/invoke/MethodHandles/arrayElementVarHandle(Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;
    areturn
.end method

;! case invokevirtual.invoke-exact
;! call T.run(JI)J
;! 0x180000001 2 => 0x17fffffff
;! 0 -1 => 1
;! call T.text()Ljava/lang/String; => "a"
.bytecode 51.0
.class T
.method static run(JI)J
    ldc MethodHandle invokestatic A/sub(JI)J
    lload_0
    iload_2
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(JI)J
    lreturn
.end method
.method static text()Ljava/lang/String;
    ldc MethodHandle invokestatic A/same(Ljava/lang/String;)Ljava/lang/String;
    ldc "a"
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(Ljava/lang/String;)Ljava/lang/String;
    areturn
.end method

;! case invokevirtual.invoke-exact/handle-changes
;! call T.run(I)I
;! 0 => 3
;! 1 => -4
;! 2 => throws java/lang/invoke/WrongMethodTypeException
;! 0 => 3
.bytecode 51.0
.class T
.method static negate(I)I
    iload_0
    ineg
    ireturn
.end method
.method static run(I)I
    iload_0
    tableswitch 0
        First
        Second
        default : Third
First:
    ldc MethodHandle invokestatic A/divide(I)I
    goto Call
Second:
    ldc MethodHandle invokestatic T/negate(I)I
    goto Call
Third:
    ldc MethodHandle invokestatic A/sub(JI)J
Call:
    iconst_4
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(I)I
    ireturn
.end method

;! case invokevirtual.invoke-exact-mismatch
;! call T.argument()V => throws java/lang/invoke/WrongMethodTypeException
;! call T.result()V => throws java/lang/invoke/WrongMethodTypeException
;! call T.count()V => throws java/lang/invoke/WrongMethodTypeException
;! call T.supertype()V => throws java/lang/invoke/WrongMethodTypeException
.bytecode 51.0
.class T
.method static argument()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(JS)J
    return
.end method
.method static result()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(JI)V
    return
.end method
.method static count()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(J)J
    return
.end method
.method static supertype()V
    ldc MethodHandle invokestatic A/same(Ljava/lang/String;)Ljava/lang/String;
    aconst_null
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(Ljava/lang/String;)Ljava/lang/Object;
    return
.end method

;! case invokevirtual.invoke-adapts
;! call T.same()J => 4
;! call T.widen()D => 4.0
;! call T.box()J => 4
;! call T.drop()I => 9
;! call T.cast(Ljava/lang/Object;)Ljava/lang/Object; "a" => "a"
;! call T.miscast()V => throws ClassCastException
.bytecode 51.0
.class T
.method static same()J
    ldc MethodHandle invokestatic A/sub(JI)J
    ldc2_w 5
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(JI)J
    lreturn
.end method
.method static widen()D
    ldc MethodHandle invokestatic A/sub(JI)J
    iconst_5
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(IB)D
    dreturn
.end method
.method static box()J
    ldc MethodHandle invokestatic A/sub(JI)J
    ldc2_w 5
    iconst_1
    invokestatic java/lang/Integer/valueOf(I)Ljava/lang/Integer;
    invokevirtual java/lang/invoke/MethodHandle/invoke(JLjava/lang/Object;)Ljava/lang/Object;
    checkcast java/lang/Long
    invokevirtual java/lang/Long/longValue()J
    lreturn
.end method
.method static drop()I
    bipush 9
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(JI)V
    ireturn
.end method
.method static cast(Ljava/lang/Object;)Ljava/lang/Object;
    ldc MethodHandle invokestatic A/same(Ljava/lang/String;)Ljava/lang/String;
    aload_0
    invokevirtual java/lang/invoke/MethodHandle/invoke(Ljava/lang/Object;)Ljava/lang/Object;
    areturn
.end method
.method static miscast()V
    new A
    dup
    invokespecial A/<init>()V
    invokestatic T/cast(Ljava/lang/Object;)Ljava/lang/Object;
    return
.end method

;! case invokevirtual.invoke-mismatch
;! call T.narrow()V => throws java/lang/invoke/WrongMethodTypeException
;! call T.count()V => throws java/lang/invoke/WrongMethodTypeException
;! call T.result()V => throws java/lang/invoke/WrongMethodTypeException
.bytecode 51.0
.class T
.method static narrow()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    lconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(JJ)J
    return
.end method
.method static count()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(J)J
    return
.end method
.method static result()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(JI)I
    return
.end method

;! case invokevirtual.handle-null
;! call T.exact()V => throws NullPointerException
;! call T.inexact()V => throws NullPointerException
;! call T.variable()V => throws NullPointerException
.bytecode 53.0
.class T
.method static exact()V
    aconst_null
    lconst_1
    invokevirtual java/lang/invoke/MethodHandle/invokeExact(J)V
    return
.end method
.method static inexact()V
    aconst_null
    lconst_1
    invokevirtual java/lang/invoke/MethodHandle/invoke(J)V
    return
.end method
.method static variable()V
    aconst_null
    lconst_1
    invokevirtual java/lang/invoke/VarHandle/set(J)V
    return
.end method

;! case invokevirtual.handle-throws
;! call T.run(I)I
;! 0 => -1
;! 4 => 3
.bytecode 51.0
.class T
.method static run(I)I
Try:
    ldc MethodHandle invokestatic A/divide(I)I
    iload_0
    invokevirtual java/lang/invoke/MethodHandle/invoke(I)I
Done:
    ireturn
Caught:
    iconst_m1
    ireturn
    .catch java/lang/ArithmeticException from Try to Done using Caught
.end method

;! case invokevirtual.handle-type-resolution
;! call T.run()V => throws NoClassDefFoundError
;! call T.run()V => throws NoClassDefFoundError
.bytecode 51.0
.class T
.method static run()V
    ldc MethodHandle invokestatic A/sub(JI)J
    aconst_null
    invokevirtual java/lang/invoke/MethodHandle/invoke(LMissing;)V
    return
.end method

;! case invokevirtual.var-handle
;! call T.field()V => logs 5 0 1 7 10
;! call T.staticField()I => 6
;! call T.element()D => 1.5
.bytecode 53.0
.class T
.method static field()V
    invokestatic A/field()Ljava/lang/invoke/VarHandle;
    astore_0
    new A
    dup
    invokespecial A/<init>()V
    astore_1
    aload_0
    aload_1
    ldc2_w 5
    invokevirtual java/lang/invoke/VarHandle/set(LA;J)V
    aload_0
    aload_1
    invokevirtual java/lang/invoke/VarHandle/getVolatile(LA;)J
    l2i
    invokestatic Conform/log(I)V
    aload_0
    aload_1
    lconst_1
    ldc2_w 6
    invokevirtual java/lang/invoke/VarHandle/compareAndSet(LA;JJ)Z
    invokestatic Conform/log(I)V
    aload_0
    aload_1
    ldc2_w 5
    ldc2_w 7
    invokevirtual java/lang/invoke/VarHandle/compareAndSet(LA;JJ)Z
    invokestatic Conform/log(I)V
    aload_0
    aload_1
    ldc2_w 3
    invokevirtual java/lang/invoke/VarHandle/getAndAdd(LA;J)J
    l2i
    invokestatic Conform/log(I)V
    aload_1
    getfield A/x J
    l2i
    invokestatic Conform/log(I)V
    return
.end method
.method static staticField()I
    bipush 6
    putstatic A/s I
    invokestatic A/staticField()Ljava/lang/invoke/VarHandle;
    invokevirtual java/lang/invoke/VarHandle/get()I
    ireturn
.end method
.method static element()D
    iconst_2
    newarray double
    astore_0
    invokestatic A/element()Ljava/lang/invoke/VarHandle;
    aload_0
    iconst_1
    ldc2_w 1.5
    invokevirtual java/lang/invoke/VarHandle/setRelease([DID)V
    aload_0
    iconst_1
    daload
    dreturn
.end method

;! case invokevirtual.var-handle-adapts
;! call T.run()D => 5.0
.bytecode 53.0
.class T
.method static run()D
    invokestatic A/field()Ljava/lang/invoke/VarHandle;
    astore_0
    new A
    dup
    invokespecial A/<init>()V
    astore_1
    aload_0
    aload_1
    iconst_5
    invokevirtual java/lang/invoke/VarHandle/set(Ljava/lang/Object;I)V
    aload_0
    aload_1
    invokevirtual java/lang/invoke/VarHandle/get(LA;)D
    dreturn
.end method

;! case invokevirtual.var-handle-throws
;! call T.wrongType()V => throws java/lang/invoke/WrongMethodTypeException
;! call T.nullHolder()V => throws NullPointerException
;! call T.outside()V => throws ArrayIndexOutOfBoundsException
;! call T.wrongMode()V => throws UnsupportedOperationException
.bytecode 53.0
.class T
.method static wrongType()V
    invokestatic A/field()Ljava/lang/invoke/VarHandle;
    new A
    dup
    invokespecial A/<init>()V
    dconst_1
    invokevirtual java/lang/invoke/VarHandle/set(LA;D)V
    return
.end method
.method static nullHolder()V
    invokestatic A/field()Ljava/lang/invoke/VarHandle;
    aconst_null
    invokevirtual java/lang/invoke/VarHandle/get(LA;)J
    return
.end method
.method static outside()V
    invokestatic A/element()Ljava/lang/invoke/VarHandle;
    iconst_1
    newarray double
    iconst_1
    invokevirtual java/lang/invoke/VarHandle/get([DI)D
    return
.end method
.method static wrongMode()V
    invokestatic A/element()Ljava/lang/invoke/VarHandle;
    iconst_1
    newarray double
    iconst_0
    dconst_1
    invokevirtual java/lang/invoke/VarHandle/getAndBitwiseOr([DID)D
    return
.end method

;! case invokevirtual.var-handle-linking
;! call T.run()V => throws NoClassDefFoundError
.bytecode 53.0
.class T
.method static run()V
    invokestatic A/field()Ljava/lang/invoke/VarHandle;
    aconst_null
    invokevirtual java/lang/invoke/VarHandle/get(LMissing;)J
    return
.end method

;! case polymorphic.any-descriptor
;! call T.run()I => 2
.bytecode 51.0
.class T
.method static count([Ljava/lang/Object;)Ljava/lang/Object;
    aload_0
    areturn
.end method
.method static run()I
    ldc MethodHandle invokestatic T/count([Ljava/lang/Object;)Ljava/lang/Object;
    iconst_2
    anewarray java/lang/Object
    invokevirtual java/lang/invoke/MethodHandle/invokeExact([Ljava/lang/Object;)Ljava/lang/Object;
    checkcast [Ljava/lang/Object;
    arraylength
    ireturn
.end method

;! case polymorphic.only-native-varargs
;! call T.spread()V => throws NoSuchMethodError
;! call T.type()V => throws NoSuchMethodError
.bytecode 51.0
.class T
.method static spread()V
    ldc MethodHandle invokestatic A/sub(JI)J
    lconst_1
    iconst_1
    invokevirtual java/lang/invoke/MethodHandle/invokeWithArguments(JI)Ljava/lang/Object;
    return
.end method
.method static type()V
    ldc MethodHandle invokestatic A/sub(JI)J
    invokevirtual java/lang/invoke/MethodHandle/type()Ljava/lang/Object;
    return
.end method

;! case polymorphic.only-handles
;! table ()V new Fake | dup | invokespecial Fake/<init>()V | iconst_1
;! | invokevirtual Fake/invokeExact(I)Ljava/lang/Object; | pop => throws NoSuchMethodError
.class Fake
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public final native varargs invokeExact([Ljava/lang/Object;)Ljava/lang/Object;
.end method
