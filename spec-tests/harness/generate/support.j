; What generated methods use. Every value that they compute ends up in P.sum, a field or an array.
.interface public I
.method public abstract face(JI)I
.end method

.class public P
.implements I
.field static sum J
.field static sZ Z
.field iZ Z
.field static aZ [Z
.field static sB B
.field iB B
.field static aB [B
.field static sC C
.field iC C
.field static aC [C
.field static sS S
.field iS S
.field static aS [S
.field static sI I
.field iI I
.field static aI [I
.field static sJ J
.field iJ J
.field static aJ [J
.field static sF F
.field iF F
.field static aF [F
.field static sD D
.field iD D
.field static aD [D
.field static sP LP;
.field iP LP;
.field static aP [LP;
.method static <clinit>()V
    iconst_4
    newarray boolean
    putstatic P/aZ [Z
    iconst_4
    newarray byte
    putstatic P/aB [B
    iconst_4
    newarray char
    putstatic P/aC [C
    iconst_4
    newarray short
    putstatic P/aS [S
    iconst_4
    newarray int
    putstatic P/aI [I
    iconst_4
    newarray long
    putstatic P/aJ [J
    iconst_4
    newarray float
    putstatic P/aF [F
    iconst_4
    newarray double
    putstatic P/aD [D
    iconst_4
    anewarray P
    putstatic P/aP [LP;
    new P
    dup
    iconst_1
    invokespecial P/<init>(I)V
    putstatic P/sP LP;
    return
.end method
.method public <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iload_1
    putfield P/iI I
    aload_0
    aload_0
    putfield P/iP LP;
    return
.end method
.method static mix(J)V
    getstatic P/sum J
    ldc2_w 1000003
    lmul
    lload_0
    ladd
    putstatic P/sum J
    return
.end method
.method static mix(I)V
    iload_0
    i2l
    invokestatic P/mix(J)V
    return
.end method
.method static mix(F)V
    fload_0
    invokestatic java/lang/Float/floatToIntBits(F)I
    invokestatic P/mix(I)V
    return
.end method
.method static mix(D)V
    dload_0
    invokestatic java/lang/Double/doubleToLongBits(D)J
    invokestatic P/mix(J)V
    return
.end method
.method static mix(Ljava/lang/Object;)V
    iconst_m1
    aload_0
    ifnull Mix
    pop
    iconst_1
    aload_0
    instanceof P
    ifeq Mix
    pop
    aload_0
    checkcast P
    getfield P/iI I
Mix:
    invokestatic P/mix(I)V
    return
.end method
.method static total()J
    getstatic P/aZ [Z
    invokestatic java/util/Arrays/hashCode([Z)I
    invokestatic P/mix(I)V
    getstatic P/sZ Z
    invokestatic P/mix(I)V
    getstatic P/aB [B
    invokestatic java/util/Arrays/hashCode([B)I
    invokestatic P/mix(I)V
    getstatic P/sB B
    invokestatic P/mix(I)V
    getstatic P/aC [C
    invokestatic java/util/Arrays/hashCode([C)I
    invokestatic P/mix(I)V
    getstatic P/sC C
    invokestatic P/mix(I)V
    getstatic P/aS [S
    invokestatic java/util/Arrays/hashCode([S)I
    invokestatic P/mix(I)V
    getstatic P/sS S
    invokestatic P/mix(I)V
    getstatic P/aI [I
    invokestatic java/util/Arrays/hashCode([I)I
    invokestatic P/mix(I)V
    getstatic P/sI I
    invokestatic P/mix(I)V
    getstatic P/aJ [J
    invokestatic java/util/Arrays/hashCode([J)I
    invokestatic P/mix(I)V
    getstatic P/sJ J
    invokestatic P/mix(J)V
    getstatic P/aF [F
    invokestatic java/util/Arrays/hashCode([F)I
    invokestatic P/mix(I)V
    getstatic P/sF F
    invokestatic P/mix(F)V
    getstatic P/aD [D
    invokestatic java/util/Arrays/hashCode([D)I
    invokestatic P/mix(I)V
    getstatic P/sD D
    invokestatic P/mix(D)V
    getstatic P/sum J
    lreturn
.end method
.method static spread(IJFDLP;)D
    iload_0
    invokestatic P/mix(I)V
    lload_1
    invokestatic P/mix(J)V
    aload 6
    invokestatic P/mix(Ljava/lang/Object;)V
    fload_3
    f2d
    dload 4
    dsub
    dreturn
.end method
.method static synchronized third(F)F
    fload_0
    ldc 3.0
    fdiv
    freturn
.end method
.method static check(I)I
    iload_0
    iconst_3
    iand
    ifne Fine
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
Fine:
    iload_0
    ireturn
.end method
.method public self()LP;
    aload_0
    areturn
.end method
.method public virtual(IJ)J
    lload_2
    iload_1
    i2l
    lsub
    lreturn
.end method
.method public face(JI)I
    lload_1
    l2i
    iload_3
    isub
    ireturn
.end method
.method static link(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/invoke/MethodHandle;)Ljava/lang/invoke/CallSite;
    new java/lang/invoke/ConstantCallSite
    dup
    aload_3
    invokespecial java/lang/invoke/ConstantCallSite/<init>(Ljava/lang/invoke/MethodHandle;)V
    areturn
.end method

.class public Q
.super P
.method public <init>(I)V
    aload_0
    iload_1
    invokespecial P/<init>(I)V
    return
.end method
.method public virtual(IJ)J
    aload_0
    iload_1
    lload_2
    invokespecial P/virtual(IJ)J
    lneg
    lreturn
.end method
.method public face(JI)I
    lload_1
    iload_3
    lushr
    l2i
    ireturn
.end method
