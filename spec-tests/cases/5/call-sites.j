; Resolving dynamically computed call sites (JVMS 5.4.3.6).

.bytecode 52.0
;! version 52
.class public Oops
.super java/lang/Exception
.method public <init>()V
    aload_0
    invokespecial java/lang/Exception/<init>()V
    return
.end method

.class public Fatal
.super java/lang/Error
.method public <init>()V
    aload_0
    invokespecial java/lang/Error/<init>()V
    return
.end method
; Bootstrap methods that take any arguments. Those that log do so each time that they run.
.class public Boot
.field static count I
.method static site(Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    new java/lang/invoke/ConstantCallSite
    dup
    aload_0
    aload_1
    invokestatic java/lang/invoke/MethodHandles/constant(Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/invoke/MethodHandle;
    invokespecial java/lang/invoke/ConstantCallSite/<init>(Ljava/lang/invoke/MethodHandle;)V
    areturn
.end method
; Links to a method ()String that lists the bootstrap method's arguments.
.method public static varargs list([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ldc Class java/lang/String
    aload_0
    invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String;
    invokestatic Boot/site(Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    areturn
.end method
; Links to a method ()I that gives the number of this bootstrap call.
.method public static varargs count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    iconst_1
    invokestatic Conform/log(I)V
    getstatic java/lang/Integer/TYPE Ljava/lang/Class;
    getstatic Boot/count I
    iconst_1
    iadd
    dup
    putstatic Boot/count I
    invokestatic java/lang/Integer/valueOf(I)Ljava/lang/Integer;
    invokestatic Boot/site(Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    areturn
.end method
.method public static varargs oops([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    iconst_1
    invokestatic Conform/log(I)V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method
.method public static varargs fatal([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    iconst_1
    invokestatic Conform/log(I)V
    new Fatal
    dup
    invokespecial Fatal/<init>()V
    athrow
.end method
.method public static last(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
    aload_3
    areturn
.end method
.method public static varargs nothing([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    aconst_null
    areturn
.end method

;! template list call A.run()Ljava/lang/String; | .class public A | .method public static run()Ljava/lang/String;
;! | invokedynamic $1 ()Ljava/lang/String; invokestatic Boot/list([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; $2
;! | areturn | .end method
;! template site call A.run()I | .class public A | .method public static run()I | invokedynamic m()I $1 | ireturn
;! | .end method

;! case call-site.arguments
;! each list
;! name {} => "[A, name, ()String]"
;! "a-b" {"x" "y"} => "[A, a-b, ()String, x, y]"

;! case call-site.static-arguments
;! each list
;! m {-1 5000000000L 1.5 1e100d} => "[A, m, ()String, -1, 5000000000, 1.5, 1.0E100]"
;! m {{Class [I} {MethodType (J)V} {MethodHandle invokestatic java/lang/Math/abs(I)I}} => "[A, m, ()String, class [I, (long)void, MethodHandle(int)int]"

;! case call-site.converted-arguments
;! each call A.run()I | .class public A | .method public static run()I
;! | invokedynamic m()I invokestatic B/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;J)Ljava/lang/invoke/CallSite; $1
;! | ireturn | .end method
;! 7 => 7
;! 1.5 => throws BootstrapMethodError cause ClassCastException
;! {} => throws BootstrapMethodError cause java/lang/invoke/WrongMethodTypeException
;! {7 8} => throws BootstrapMethodError cause java/lang/invoke/WrongMethodTypeException
.class public B
.method public static link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;J)Ljava/lang/invoke/CallSite;
    getstatic java/lang/Integer/TYPE Ljava/lang/Class;
    lload_3
    l2i
    invokestatic java/lang/Integer/valueOf(I)Ljava/lang/Integer;
    invokestatic Boot/site(Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    areturn
.end method

;! case call-site.many-arguments
;! call A.run()I => 300
.class public A
.const #link = MethodHandle invokestatic B/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;[I)Ljava/lang/invoke/CallSite;
.attribute BootstrapMethods = u2 1 #link u2 300 {Integer 5} * 300
.method public static run()I
    .bytes invokedynamic {Raw 18 u2 0 {NameAndType m ()I}} 0 0
    ireturn
.end method

.class public B
.method public static varargs link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;[I)Ljava/lang/invoke/CallSite;
    getstatic java/lang/Integer/TYPE Ljava/lang/Class;
    aload_3
    arraylength
    invokestatic java/lang/Integer/valueOf(I)Ljava/lang/Integer;
    invokestatic Boot/site(Ljava/lang/Class;Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    areturn
.end method

;! case call-site.constructor
;! each site {newinvokespecial Site/<init>(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;)V {MethodHandle invokestatic Site/m()I}} => 7
.class public Site
.super java/lang/invoke/ConstantCallSite
.method public static m()I
    bipush 7
    ireturn
.end method
.method public <init>(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;)V
    aload_0
    aload 4
    invokespecial java/lang/invoke/ConstantCallSite/<init>(Ljava/lang/invoke/MethodHandle;)V
    return
.end method

;! case call-site.lazy
;! call A.run(I)I
;! 0 => 0
;! 1 => logs 2 1 returns 1
.class public B
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method public static varargs link([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    aload_0
    invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    areturn
.end method

.class public A
.method public static run(I)I
    iload_0
    ifne Call
    iconst_0
    ireturn
Call: invokedynamic m()I invokestatic B/link([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case call-site.per-instruction
;! call A.first()I => logs 1 returns 1
;! call A.first()I => 1
;! call A.second()I => logs 1 returns 2
;! call A.first()I => 1
.class public A
.method public static first()I
    invokedynamic m()I invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method
.method public static second()I
    invokedynamic m()I invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case call-site.fails-again
;! call A.first()I => logs 1 throws BootstrapMethodError
;! call A.first()I => throws BootstrapMethodError
;! call A.second()I => logs 1 throws BootstrapMethodError
.class public A
.method public static first()I
    invokedynamic m()I invokestatic Boot/oops([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method
.method public static second()I
    invokedynamic m()I invokestatic Boot/oops([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case call-site.fails-again/error
;! call A.run()I => logs 1 throws Fatal
;! call A.run()I => throws Fatal
.class public A
.method public static run()I
    invokedynamic m()I invokestatic Boot/fatal([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case call-site.exception-wrapped
;! each site {invokestatic Boot/oops([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;} => logs 1 throws BootstrapMethodError cause Oops

;! case call-site.error-passes
;! each site {invokestatic Boot/fatal([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;} => logs 1 throws Fatal

;! case call-site.parts-resolved
;! each site
;! {invokestatic Boot/missing()V} => throws NoSuchMethodError
;! {invokestatic Missing/link()V} => throws NoClassDefFoundError
;! {invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; {Class Missing}} => throws NoClassDefFoundError
;! {invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; {Class p/Hidden}} => throws IllegalAccessError
;! {invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; {MethodHandle getstatic Boot/missing I}} => throws NoSuchFieldError
;! table ()I aconst_null
;! | invokedynamic m(LMissing;)I invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; => throws NoClassDefFoundError
;! table ()I aconst_null
;! | invokedynamic m(Lp/Hidden;)I invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; => throws IllegalAccessError
.class p/Hidden

;! case call-site.order
;! table ()I aconst_null | invokedynamic m(LMissing;)I invokestatic Boot/missing()V => throws NoSuchMethodError
;! table ()I aconst_null
;! | invokedynamic m(LMissing;)I invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; {Class p/Hidden} => throws NoClassDefFoundError
;! each site {invokestatic Boot/count([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; {Class p/Hidden} {Class Missing}} => throws IllegalAccessError
.class p/Hidden

;! case call-site.result
;! each site
;! {invokestatic Boot/nothing([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;} => throws BootstrapMethodError
;! {invokestatic Boot/last(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; "text"} => throws BootstrapMethodError
;! {invokestatic Boot/last(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object; {MethodHandle getstatic Boot/count I}} => throws BootstrapMethodError
;! {invokestatic Boot/list([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;} => throws BootstrapMethodError
;! table ()Ljava/lang/Object; invokedynamic m()Ljava/lang/Object; invokestatic Boot/list([Ljava/lang/Object;)Ljava/lang/invoke/CallSite; => throws BootstrapMethodError

;! case call-site.current-target
;! call A.run()I => 1
;! call A.retarget()V => ok
;! call A.run()I => 2
.class public A
.field static site Ljava/lang/invoke/CallSite;
.method static one()I
    iconst_1
    ireturn
.end method
.method static two()I
    iconst_2
    ireturn
.end method
.method static varargs link([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    new java/lang/invoke/MutableCallSite
    dup
    ldc MethodHandle invokestatic A/one()I
    invokespecial java/lang/invoke/MutableCallSite/<init>(Ljava/lang/invoke/MethodHandle;)V
    dup
    putstatic A/site Ljava/lang/invoke/CallSite;
    areturn
.end method
.method public static retarget()V
    getstatic A/site Ljava/lang/invoke/CallSite;
    ldc MethodHandle invokestatic A/two()I
    invokevirtual java/lang/invoke/CallSite/setTarget(Ljava/lang/invoke/MethodHandle;)V
    return
.end method
.method public static run()I
    invokedynamic m()I invokestatic A/link([Ljava/lang/Object;)Ljava/lang/invoke/CallSite;
    ireturn
.end method
