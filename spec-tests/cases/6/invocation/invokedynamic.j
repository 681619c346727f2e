; invokedynamic, once its call site resolves. Link.link binds a site to the static method of T that has its name and
; type.

;! shared
.class Link
.method static link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    iconst_1
    invokestatic Conform/log(I)V
    new java/lang/invoke/ConstantCallSite
    dup
    aload_0
    aload_0
    invokevirtual java/lang/invoke/MethodHandles$Lookup/lookupClass()Ljava/lang/Class;
    aload_1
    aload_2
    invokevirtual java/lang/invoke/MethodHandles$Lookup/findStatic(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/MethodHandle;
    invokespecial java/lang/invoke/ConstantCallSite/<init>(Ljava/lang/invoke/MethodHandle;)V
    areturn
.end method

;! case invokedynamic.invoke
;! call T.run(JID)D
;! 100 2 0.5 => logs 1 returns 198.5
;! -4 1 0.25 => -8.75
.bytecode 51.0
.class T
.method static mix(JID)D
    lload_0
    iload_2
    i2l
    lsub
    l2d
    dload_3
    dadd
    dreturn
.end method
.method static run(JID)D
    lload_0
    l2d
    lload_0
    iload_2
    dload_3
    invokedynamic mix(JID)D invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    dadd
    dreturn
.end method

;! case invokedynamic.invoke/no-arguments-on-a-full-stack
;! call T.run(I)I
;! 7 => logs 1 2 returns 7
;! 8 => logs 2 returns 8
.bytecode 51.0
.class T
.method static idle()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method static run(I)I
    .limit stack 1
    iload_0
    invokedynamic idle()V invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case invokedynamic.invoke/references
;! call T.run(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;
;! "a" "b" => logs 1 returns "b"
;! "a" null => null
.bytecode 51.0
.class T
.method static second(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;
    aload_1
    areturn
.end method
.method static run(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;
    aload_0
    aload_1
    invokedynamic second(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String; invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    areturn
.end method

;! case invokedynamic.invoke/many-arguments
;! call T.run()I => logs 1 returns 3
.bytecode 51.0
.class T
.method static many(\{250:I})I
    iload_0
    iload 249
    isub
    ireturn
.end method
.method static run()I
    iconst_5
    .bytes iconst_0 * 248
    iconst_2
    invokedynamic many(\{250:I})I invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case invokedynamic.per-instruction
;! call T.run()V => logs 1 2 1 2
;! call T.run()V => logs 2 2
.bytecode 51.0
.class T
.method static m()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method static run()V
    invokedynamic m()V invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    invokedynamic m()V invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    return
.end method

;! case invokedynamic.current-target
;! call T.run()I => 1
;! call T.retarget()V => ok
;! call T.run()I => 2
.bytecode 51.0
.class T
.field static site Ljava/lang/invoke/MutableCallSite;
.method static one()I
    iconst_1
    ireturn
.end method
.method static two()I
    iconst_2
    ireturn
.end method
.method static link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    new java/lang/invoke/MutableCallSite
    dup
    aload_0
    aload_0
    invokevirtual java/lang/invoke/MethodHandles$Lookup/lookupClass()Ljava/lang/Class;
    aload_1
    aload_2
    invokevirtual java/lang/invoke/MethodHandles$Lookup/findStatic(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/MethodHandle;
    invokespecial java/lang/invoke/MutableCallSite/<init>(Ljava/lang/invoke/MethodHandle;)V
    dup
    putstatic T/site Ljava/lang/invoke/MutableCallSite;
    areturn
.end method
.method static retarget()V
    getstatic T/site Ljava/lang/invoke/MutableCallSite;
    ldc MethodHandle invokestatic T/two()I
    invokevirtual java/lang/invoke/MutableCallSite/setTarget(Ljava/lang/invoke/MethodHandle;)V
    return
.end method
.method static run()I
    invokedynamic one()I invokestatic T/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case invokedynamic.target-throws
;! call T.run(I)I
;! 0 => logs 1 throws ArithmeticException
;! 4 => 3
.bytecode 51.0
.class T
.method static divide(I)I
    bipush 12
    iload_0
    idiv
    ireturn
.end method
.method static run(I)I
    iload_0
    invokedynamic divide(I)I invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    ireturn
.end method

;! case invokedynamic.resolution
;! call T.run()V => logs 1 throws BootstrapMethodError cause NoSuchMethodException
;! call T.run()V => throws BootstrapMethodError
.bytecode 51.0
.class T
.method static run()V
    invokedynamic missing()V invokestatic Link/link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;
    return
.end method
