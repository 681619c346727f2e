; The six return instructions.

;! case ireturn.value
;! call T.same(I)I
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x12345678 => 0x12345678
;! MIN => MIN
;! MAX => MAX
;! 65536 => 65536
;! -32769 => -32769
.class T
.method static same(I)I
    iload_0
    ireturn
.end method

;! case ireturn.discard
;! table (I)II invokestatic T/untidy()I
;! 7 => 7 11
.class T
.method static untidy()I
    iconst_1
    lconst_1
    aconst_null
    bipush 11
    ireturn
.end method

;! case ireturn.byte
;! table (I)I invokestatic T/narrow(I)B
;! 0 => 0
;! 1 => 1
;! 2 => 2
;! 3 => 3
;! -1 => -1
;! -2 => -2
;! 127 => 127
;! 128 => -128
;! 255 => -1
;! 256 => 0
;! -128 => -128
;! -129 => 127
;! 32767 => -1
;! 32768 => 0
;! 65535 => -1
;! 65536 => 0
;! -32768 => 0
;! -32769 => -1
;! 0x12345678 => 120
;! 0x12348081 => -127
;! MIN => 0
;! MAX => -1
;! table ()I invokestatic T/constant()B => -126
;! table (I)I invokestatic T/sum(I)B
;! 1 => 2
;! 127 => -128
;! 32767 => 0
;! 65535 => 0
.class T
.method static narrow(I)B
    iload_0
    ireturn
.end method
.method static constant()B
    ldc 0x18082
    ireturn
.end method
.method static sum(I)B
    iload_0
    iconst_1
    iadd
    ireturn
.end method

;! case ireturn.char
;! table (I)I invokestatic T/narrow(I)C
;! 0 => 0
;! 1 => 1
;! 2 => 2
;! 3 => 3
;! -1 => 65535
;! -2 => 65534
;! 127 => 127
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! -128 => 65408
;! -129 => 65407
;! 32767 => 32767
;! 32768 => 32768
;! 65535 => 65535
;! 65536 => 0
;! -32768 => 32768
;! -32769 => 32767
;! 0x12345678 => 22136
;! 0x12348081 => 32897
;! MIN => 0
;! MAX => 65535
;! table ()I invokestatic T/constant()C => 32898
;! table (I)I invokestatic T/sum(I)C
;! 1 => 2
;! 127 => 128
;! 32767 => 32768
;! 65535 => 0
.class T
.method static narrow(I)C
    iload_0
    ireturn
.end method
.method static constant()C
    ldc 0x18082
    ireturn
.end method
.method static sum(I)C
    iload_0
    iconst_1
    iadd
    ireturn
.end method

;! case ireturn.short
;! table (I)I invokestatic T/narrow(I)S
;! 0 => 0
;! 1 => 1
;! 2 => 2
;! 3 => 3
;! -1 => -1
;! -2 => -2
;! 127 => 127
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! -128 => -128
;! -129 => -129
;! 32767 => 32767
;! 32768 => -32768
;! 65535 => -1
;! 65536 => 0
;! -32768 => -32768
;! -32769 => 32767
;! 0x12345678 => 22136
;! 0x12348081 => -32639
;! MIN => 0
;! MAX => -1
;! table ()I invokestatic T/constant()S => -32638
;! table (I)I invokestatic T/sum(I)S
;! 1 => 2
;! 127 => 128
;! 32767 => -32768
;! 65535 => 0
.class T
.method static narrow(I)S
    iload_0
    ireturn
.end method
.method static constant()S
    ldc 0x18082
    ireturn
.end method
.method static sum(I)S
    iload_0
    iconst_1
    iadd
    ireturn
.end method

;! case ireturn.boolean
;! table (I)I invokestatic T/narrow(I)Z
;! 0 => 0
;! 1 => 1
;! 2 => 0
;! 3 => 1
;! -1 => 1
;! -2 => 0
;! 127 => 1
;! 128 => 0
;! 255 => 1
;! 256 => 0
;! -128 => 0
;! -129 => 1
;! 32767 => 1
;! 32768 => 0
;! 65535 => 1
;! 65536 => 0
;! -32768 => 0
;! -32769 => 1
;! 0x12345678 => 0
;! 0x12348081 => 1
;! MIN => 0
;! MAX => 1
;! table ()I invokestatic T/constant()Z => 0
;! table (I)I invokestatic T/sum(I)Z
;! 1 => 0
;! 127 => 0
;! 32767 => 0
;! 65535 => 0
.class T
.method static narrow(I)Z
    iload_0
    ireturn
.end method
.method static constant()Z
    ldc 0x18082
    ireturn
.end method
.method static sum(I)Z
    iload_0
    iconst_1
    iadd
    ireturn
.end method

;! case ireturn.byte/synchronized
;! table (I)I invokestatic T/narrow(I)B
;! 0x180 => -128
.class T
.method static synchronized narrow(I)B
    iload_0
    ireturn
.end method

;! case ireturn.synchronized
;! table ()II new T | dup | invokespecial T/<init>()V | dup | astore_0 | invokevirtual T/locked()I | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 11 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()I
    bipush 11
    ireturn
.end method

;! case ireturn.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()I
;! | pop => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()I
    aload_0
    monitorexit
    bipush 11
    ireturn
.end method

;! case ireturn.unbalanced
;! optional
;! call T.run()I => throws IllegalMonitorStateException
.class T
.method static run()I
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    bipush 11
    ireturn
.end method

;! case lreturn.value
;! call T.same(J)J
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x80000000 => 0x80000000
;! 0xffffffff => 0xffffffff
;! 0x100000000 => 0x100000000
;! 0xffffffff80000000 => 0xffffffff80000000
;! 0x123456789abcdef0 => 0x123456789abcdef0
;! 0x7fffffff80000000 => 0x7fffffff80000000
;! MIN => MIN
;! MAX => MAX
.class T
.method static same(J)J
    lload_0
    lreturn
.end method

;! case lreturn.discard
;! table (I)IJ invokestatic T/untidy()J
;! 7 => 7 0x180000001
.class T
.method static untidy()J
    iconst_1
    lconst_1
    aconst_null
    ldc2_w 0x180000001
    lreturn
.end method

;! case lreturn.synchronized
;! table ()JI new T | dup | invokespecial T/<init>()V | dup | astore_0 | invokevirtual T/locked()J | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 0x180000001 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()J
    ldc2_w 0x180000001
    lreturn
.end method

;! case lreturn.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()J
;! | pop2 => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()J
    aload_0
    monitorexit
    ldc2_w 0x180000001
    lreturn
.end method

;! case lreturn.unbalanced
;! optional
;! call T.run()J => throws IllegalMonitorStateException
.class T
.method static run()J
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    ldc2_w 0x180000001
    lreturn
.end method

;! case freturn.value
;! call T.same(F)F
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN
.class T
.method static same(F)F
    fload_0
    freturn
.end method

;! case freturn.discard
;! table (I)IF invokestatic T/untidy()F
;! 7 => 7 1.5
.class T
.method static untidy()F
    iconst_1
    lconst_1
    aconst_null
    ldc 1.5
    freturn
.end method

;! case freturn.synchronized
;! table ()FI new T | dup | invokespecial T/<init>()V | dup | astore_0 | invokevirtual T/locked()F | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 1.5 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()F
    ldc 1.5
    freturn
.end method

;! case freturn.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()F
;! | pop => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()F
    aload_0
    monitorexit
    ldc 1.5
    freturn
.end method

;! case freturn.unbalanced
;! optional
;! call T.run()F => throws IllegalMonitorStateException
.class T
.method static run()F
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    ldc 1.5
    freturn
.end method

;! case dreturn.value
;! call T.same(D)D
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! 0x1.000008p0 => 0x1.000008p0
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN
.class T
.method static same(D)D
    dload_0
    dreturn
.end method

;! case dreturn.discard
;! table (I)ID invokestatic T/untidy()D
;! 7 => 7 0.1
.class T
.method static untidy()D
    iconst_1
    lconst_1
    aconst_null
    ldc2_w 0x1.999999999999ap-4
    dreturn
.end method

;! case dreturn.synchronized
;! table ()DI new T | dup | invokespecial T/<init>()V | dup | astore_0 | invokevirtual T/locked()D | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 0.1 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()D
    ldc2_w 0x1.999999999999ap-4
    dreturn
.end method

;! case dreturn.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()D
;! | pop2 => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()D
    aload_0
    monitorexit
    ldc2_w 0x1.999999999999ap-4
    dreturn
.end method

;! case dreturn.unbalanced
;! optional
;! call T.run()D => throws IllegalMonitorStateException
.class T
.method static run()D
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    ldc2_w 0x1.999999999999ap-4
    dreturn
.end method

;! case areturn.value
;! call T.same(Ljava/lang/Object;)Ljava/lang/Object; null => null
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup
;! | invokestatic T/same(Ljava/lang/Object;)Ljava/lang/Object; | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1
;! | End: => 1
.class T
.method static same(Ljava/lang/Object;)Ljava/lang/Object;
    aload_0
    areturn
.end method

;! case areturn.discard
;! table (I)ILjava/lang/Object; invokestatic T/untidy()Ljava/lang/Object;
;! 7 => 7 null
.class T
.method static untidy()Ljava/lang/Object;
    iconst_1
    lconst_1
    aconst_null
    aconst_null
    areturn
.end method

;! case areturn.synchronized
;! table ()Ljava/lang/Object;I new T | dup | invokespecial T/<init>()V | dup | astore_0
;! | invokevirtual T/locked()Ljava/lang/Object; | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => null 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()Ljava/lang/Object;
    aconst_null
    areturn
.end method

;! case areturn.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()Ljava/lang/Object;
;! | pop => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()Ljava/lang/Object;
    aload_0
    monitorexit
    aconst_null
    areturn
.end method

;! case areturn.unbalanced
;! optional
;! call T.run()Ljava/lang/Object; => throws IllegalMonitorStateException
.class T
.method static run()Ljava/lang/Object;
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    aconst_null
    areturn
.end method

;! case return.void
;! call T.run(I)V
;! 0 => logs 1
;! 1 => logs 1 2
;! table (I)I invokestatic T/idle()V
;! 7 => 7
.class T
.method static run(I)V
    iconst_1
    invokestatic Conform/log(I)V
    iload_0
    ifne More
    return
More:
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method static idle()V
    return
.end method

;! case return.discard
;! table (I)I invokestatic T/untidy()V
;! 7 => 7
.class T
.method static untidy()V
    iconst_1
    lconst_1
    aconst_null
    return
.end method

;! case return.synchronized
;! table ()I new T | dup | invokespecial T/<init>()V | dup | astore_0 | invokevirtual T/locked()V | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()V
    return
.end method

;! case return.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()V
;! | nop => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()V
    aload_0
    monitorexit
    return
.end method

;! case return.unbalanced
;! optional
;! call T.run()V => throws IllegalMonitorStateException
.class T
.method static run()V
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    return
.end method
