; What initialises a class, and what does not (JVMS 5.5).

.class public A
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field public static x I
.field public static final constant I = 7
.method public static m()I
    iconst_0
    ireturn
.end method

.class public B
.super A
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method

.class public C
.super B
.method static <clinit>()V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method
.method public <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

;! case init.new
;! call T.run()V => logs 0 1 9
.class public T
.method public static run()V
    iconst_0
    invokestatic Conform/log(I)V
    new A
    bipush 9
    invokestatic Conform/log(I)V
    invokespecial A/<init>()V
    return
.end method

;! case init.getstatic
;! call T.run()I => logs 0 1 returns 5
.class public D
.field public static x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    iconst_5
    putstatic D/x I
    return
.end method

.class public T
.method public static run()I
    iconst_0
    invokestatic Conform/log(I)V
    getstatic D/x I
    ireturn
.end method

;! case init.getstatic/constant
;! call T.run()I => logs 1 returns 7
.class public T
.method public static run()I
    getstatic A/constant I
    ireturn
.end method

;! case init.putstatic
;! call T.run()I => logs 0 1 returns 3
.class public D
.field public static x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    iconst_5
    putstatic D/x I
    return
.end method

.class public T
.method public static run()I
    iconst_0
    invokestatic Conform/log(I)V
    iconst_3
    putstatic D/x I
    getstatic D/x I
    ireturn
.end method

;! case init.invokestatic
;! call T.run()J => logs 0 1 2 returns 12
.class public D
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public static m(J)J
    iconst_2
    invokestatic Conform/log(I)V
    lload_0
    lreturn
.end method

.class public T
.method public static run()J
    iconst_0
    invokestatic Conform/log(I)V
    ldc2_w 5
    ldc2_w 7
    invokestatic D/m(J)J
    ladd
    lreturn
.end method

;! case init.declaring-class
;! call T.field()I => logs 1 returns 0
;! call T.method()I => 0
.class public T
.method public static field()I
    getstatic C/x I
    ireturn
.end method
.method public static method()I
    invokestatic C/m()I
    ireturn
.end method

;! case init.declaring-class/interface
;! call T.run()I => logs 5 returns 7
.interface public I
.method static <clinit>()V
    iconst_5
    invokestatic Conform/log(I)V
    return
.end method
.field public static final y I = 7
.class public D
.super A
.implements I
.method static <clinit>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method

.class public T
.method public static run()I
    getstatic D/y I
    ireturn
.end method

;! case init.once
;! call T.run()V => logs 1
;! call T.run()V => ok
.class public T
.method public static run()V
    getstatic A/x I
    putstatic A/x I
    invokestatic A/m()I
    new A
    dup
    invokespecial A/<init>()V
    return
.end method

;! case init.not-arrays
;! call T.run()V => ok
.class public T
.method public static run()V
    iconst_1
    anewarray A
    iconst_1
    iconst_1
    multianewarray [[LA; 2
    return
.end method

;! case init.not-type-tests
;! call T.run()I => 0
.class public T
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public static run()I
    aconst_null
    checkcast A
    new T
    dup
    invokespecial T/<init>()V
    instanceof A
    ireturn
.end method

;! case init.not-class-constant
;! load A => ok
;! call T.run()V => ok
.class public T
.method public static run()V
    ldc A
    return
.end method

;! case init.not-unexecuted
;! call T.run(I)V
;! 0 => ok
;! 1 => logs 1
.class public T
.field static a LA;
.method static take(LA;)V
    return
.end method
.method public static run(I)V
    getstatic T/a LA;
    invokestatic T/take(LA;)V
    iload_0
    ifeq Done
    invokestatic A/m()I
    pop
Done: return
.end method

;! case init.not-failed-resolution
;! call T.missing()V => throws NoSuchFieldError
;! call T.instance()V => throws IncompatibleClassChangeError
;! call T.make()V => throws InstantiationError
.class public abstract D
.method static <clinit>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method
.field public x I
.class public T
.method public static missing()V
    getstatic A/missing I
    return
.end method
.method public static instance()V
    getstatic D/x I
    return
.end method
.method public static make()V
    new D
    return
.end method

;! case init.not-instance-access
;! call T.field()V => throws NullPointerException
;! call T.method()V => throws NullPointerException
.class public D
.method static <clinit>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method
.field public x I
.method public m()I
    iconst_0
    ireturn
.end method

.class public T
.method public static field()V
    aconst_null
    getfield D/x I
    return
.end method
.method public static method()V
    aconst_null
    invokevirtual D/m()I
    return
.end method

;! case init.reflection
;! hosted
;! call T.run()V => logs 1 2
.class public T
.method public static run()V
    ldc "B"
    invokestatic java/lang/Class/forName(Ljava/lang/String;)Ljava/lang/Class;
    return
.end method
