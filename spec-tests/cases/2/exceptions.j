; The search for a handler, and what the handler finds.

;! shared
.class Base
.super java/lang/Exception
.method <init>()V
    aload_0
    invokespecial java/lang/Exception/<init>()V
    return
.end method
.class Oops
.super Base
.method <init>()V
    aload_0
    invokespecial Base/<init>()V
    return
.end method
.class Worse
.super Oops
.method <init>()V
    aload_0
    invokespecial Oops/<init>()V
    return
.end method
.class Other
.super java/lang/Exception
.method <init>()V
    aload_0
    invokespecial java/lang/Exception/<init>()V
    return
.end method
.class Throw
; Throws Base, Oops, Worse, Other or Error for 1 to 5, and returns for any other int.
.method static number(I)V
    iload_0
    tableswitch 1
        N1
        N2
        N3
        N4
        N5
        default : None
N1:
    new Base
    dup
    invokespecial Base/<init>()V
    athrow
N2:
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
N3:
    new Worse
    dup
    invokespecial Worse/<init>()V
    athrow
N4:
    new Other
    dup
    invokespecial Other/<init>()V
    athrow
N5:
    new java/lang/Error
    dup
    invokespecial java/lang/Error/<init>()V
    athrow
None:
    return
.end method

;! case exception.match-class
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch Oops from Try to Done using H1
;! 0 => 0
;! 1 => throws Base
;! 2 => 1
;! 3 => 1
;! 4 => throws Other
;! 5 => throws Error
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch Base from Try to Done using H1
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => throws Other
;! 5 => throws Error
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch Worse from Try to Done using H1
;! 0 => 0
;! 1 => throws Base
;! 2 => throws Oops
;! 3 => 1
;! 4 => throws Other
;! 5 => throws Error
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch java/lang/Exception from Try to Done using H1
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => 1
;! 5 => throws Error
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch java/lang/Error from Try to Done using H1
;! 0 => 0
;! 1 => throws Base
;! 2 => throws Oops
;! 3 => throws Worse
;! 4 => throws Other
;! 5 => 1
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch java/lang/Throwable from Try to Done using H1
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => 1
;! 5 => 1

;! case exception.match-any
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H1: pop | iconst_1 | goto End | End:
;! | .catch all from Try to Done using H1
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => 1
;! 5 => 1

;! case exception.table-order
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H3: pop | iconst_3 | goto End | H2: pop
;! | iconst_2 | goto End | H1: pop | iconst_1 | goto End | End: | .catch Worse from Try to Done using H1
;! | .catch Oops from Try to Done using H2 | .catch Base from Try to Done using H3
;! 0 => 0
;! 1 => 3
;! 2 => 2
;! 3 => 1
;! 4 => throws Other
;! 5 => throws Error
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H3: pop | iconst_3 | goto End | H2: pop
;! | iconst_2 | goto End | H1: pop | iconst_1 | goto End | End: | .catch Base from Try to Done using H1
;! | .catch Oops from Try to Done using H2 | .catch Worse from Try to Done using H3
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => throws Other
;! 5 => throws Error
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H2: pop | iconst_2 | goto End | H1: pop
;! | iconst_1 | goto End | End: | .catch all from Try to Done using H1 | .catch Oops from Try to Done using H2
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => 1
;! 5 => 1
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H2: pop | iconst_2 | goto End | H1: pop
;! | iconst_1 | goto End | End: | .catch Other from Try to Done using H1 | .catch all from Try to Done using H2
;! 0 => 0
;! 1 => 2
;! 2 => 2
;! 3 => 2
;! 4 => 1
;! 5 => 2
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | H2: pop | iconst_2 | goto End | H1: pop
;! | iconst_1 | goto End | End: | .catch Oops from Try to Done using H1 | .catch Oops from Try to Done using H2
;! 2 => 1

;! case exception.any-ranges
; The operand says which of four athrow instructions runs.
;! table (I)I istore_0 | new Oops | dup | invokespecial Oops/<init>()V | astore_1 | P0: iload_0 | iconst_0
;! | if_icmpne P1 | aload_1 | athrow | P1: iload_0 | iconst_1 | if_icmpne P2 | aload_1 | athrow | P2: iload_0 | iconst_2
;! | if_icmpne P3 | aload_1 | athrow | P3: iload_0 | iconst_3 | if_icmpne P4 | aload_1 | athrow | P4: iconst_0
;! | goto End | H1: pop | iconst_1 | goto End | H2: pop | iconst_2 | goto End | End: | .catch all from P1 to P3 using H1
;! | .catch all from P0 to P4 using H2
;! 0 => 2
;! 1 => 1
;! 2 => 1
;! 3 => 2
;! 4 => 0
;! table (I)I istore_0 | new Oops | dup | invokespecial Oops/<init>()V | astore_1 | P0: iload_0 | iconst_0
;! | if_icmpne P1 | aload_1 | athrow | P1: iload_0 | iconst_1 | if_icmpne P2 | aload_1 | athrow | P2: iload_0 | iconst_2
;! | if_icmpne P3 | aload_1 | athrow | P3: iload_0 | iconst_3 | if_icmpne P4 | aload_1 | athrow | P4: iconst_0
;! | goto End | H1: pop | iconst_1 | goto End | H2: pop | iconst_2 | goto End | End: | .catch all from P0 to P4 using H1
;! | .catch all from P1 to P3 using H2
;! 0 => 1
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => 0
;! table (I)I istore_0 | new Oops | dup | invokespecial Oops/<init>()V | astore_1 | P0: iload_0 | iconst_0
;! | if_icmpne P1 | aload_1 | athrow | P1: iload_0 | iconst_1 | if_icmpne P2 | aload_1 | athrow | P2: iload_0 | iconst_2
;! | if_icmpne P3 | aload_1 | athrow | P3: iload_0 | iconst_3 | if_icmpne P4 | aload_1 | athrow | P4: iconst_0
;! | goto End | H1: pop | iconst_1 | goto End | H2: pop | iconst_2 | goto End | End: | .catch all from P1 to P4 using H1
;! | .catch all from P0 to P2 using H2
;! 0 => 2
;! 1 => 1
;! 2 => 1
;! 3 => 1
;! 4 => 0
;! table (I)I istore_0 | new Oops | dup | invokespecial Oops/<init>()V | astore_1 | P0: iload_0 | iconst_0
;! | if_icmpne P1 | aload_1 | athrow | P1: iload_0 | iconst_1 | if_icmpne P2 | aload_1 | athrow | P2: iload_0 | iconst_2
;! | if_icmpne P3 | aload_1 | athrow | P3: iload_0 | iconst_3 | if_icmpne P4 | aload_1 | athrow | P4: iconst_0
;! | goto End | H1: pop | iconst_1 | goto End | H2: pop | iconst_2 | goto End | End: | .catch all from P3 to P4 using H1
;! | .catch all from P0 to P1 using H2
;! 0 => 2
;! 1 => throws Oops
;! 2 => throws Oops
;! 3 => 1
;! 4 => 0
;! table (I)I istore_0 | new Oops | dup | invokespecial Oops/<init>()V | astore_1 | P0: iload_0 | iconst_0
;! | if_icmpne P1 | aload_1 | athrow | P1: iload_0 | iconst_1 | if_icmpne P2 | aload_1 | athrow | P2: iload_0 | iconst_2
;! | if_icmpne P3 | aload_1 | athrow | P3: iload_0 | iconst_3 | if_icmpne P4 | aload_1 | athrow | P4: iconst_0
;! | goto End | H1: pop | iconst_1 | goto End | H2: pop | iconst_2 | goto End | H3: pop | iconst_3 | goto End | End:
;! | .catch all from P2 to P3 using H1 | .catch all from P1 to P2 using H2 | .catch all from P0 to P1 using H3
;! 0 => 3
;! 1 => 2
;! 2 => 1
;! 3 => throws Oops
;! 4 => 0

;! case exception.range-start
;! table (I)I istore_0 | iload_0 | ifeq After | new Oops | dup | invokespecial Oops/<init>()V | Before: nop | At: athrow
;! | After: iconst_0 | Later: goto End | Caught: pop | bipush 7 | End: | .catch all from At to After using Caught
;! 0 => 0
;! 1 => 7
;! table (I)I istore_0 | iload_0 | ifeq After | new Oops | dup | invokespecial Oops/<init>()V | Before: nop | At: athrow
;! | After: iconst_0 | Later: goto End | Caught: pop | bipush 7 | End: | .catch all from After to Later using Caught
;! 0 => 0
;! 1 => throws Oops

;! case exception.range-start/division
;! table (I)I istore_0 | iconst_1 | Before: iload_0 | At: idiv | After: ineg | Later: goto End | Caught: pop | bipush 7
;! | End: | .catch all from At to After using Caught
;! 0 => 7
;! 1 => -1
;! table (I)I istore_0 | iconst_1 | Before: iload_0 | At: idiv | After: ineg | Later: goto End | Caught: pop | bipush 7
;! | End: | .catch all from After to Later using Caught
;! 0 => throws ArithmeticException
;! 1 => -1

;! case exception.range-end
;! table (I)I istore_0 | iload_0 | ifeq After | new Oops | dup | invokespecial Oops/<init>()V | Before: nop | At: athrow
;! | After: iconst_0 | Later: goto End | Caught: pop | bipush 7 | End: | .catch all from Before to At using Caught
;! 0 => 0
;! 1 => throws Oops
;! table (I)I istore_0 | iload_0 | ifeq After | new Oops | dup | invokespecial Oops/<init>()V | Before: nop | At: athrow
;! | After: iconst_0 | Later: goto End | Caught: pop | bipush 7 | End: | .catch all from Before to After using Caught
;! 0 => 0
;! 1 => 7

;! case exception.range-end/division
;! table (I)I istore_0 | iconst_1 | Before: iload_0 | At: idiv | After: ineg | Later: goto End | Caught: pop | bipush 7
;! | End: | .catch all from Before to At using Caught
;! 0 => throws ArithmeticException
;! 1 => -1
;! table (I)I istore_0 | iconst_1 | Before: iload_0 | At: idiv | After: ineg | Later: goto End | Caught: pop | bipush 7
;! | End: | .catch all from Before to After using Caught
;! 0 => 7
;! 1 => -1

;! case exception.range-of-call
;! table (I)I Before: nop | At: invokestatic Throw/number(I)V | After: iconst_0 | Later: goto End | Caught: pop
;! | bipush 7 | End: | .catch all from At to After using Caught
;! 0 => 0
;! 2 => 7
;! table (I)I Before: nop | At: invokestatic Throw/number(I)V | After: iconst_0 | Later: goto End | Caught: pop
;! | bipush 7 | End: | .catch all from After to Later using Caught
;! 0 => 0
;! 2 => throws Oops
;! table (I)I Before: nop | At: invokestatic Throw/number(I)V | After: iconst_0 | Later: goto End | Caught: pop
;! | bipush 7 | End: | .catch all from Before to At using Caught
;! 0 => 0
;! 2 => throws Oops

;! case exception.range-end/end-of-code
;! call T.run()I => 7
.class T
.method static run()I
    goto Try
Caught:
    bipush 7
    ireturn
Try:
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
End:
    .catch Oops from Try to End using Caught
.end method

;! case exception.range-start/far
; Addresses in the table are unsigned.
;! call T.run(I)I
;! 2 => 7
;! 0 => 1
.class T
.method static run(I)I
    iconst_1
    .bytes ineg * 65000
    iload_0
Try:
    invokestatic Throw/number(I)V
Done:
    ireturn
Caught:
    bipush 7
    ireturn
    .catch all from Try to Done using Caught
.end method

;! case exception.table-order/many-entries
;! call T.run(I)I
;! 2 => 2
;! 4 => 1
.class T
.method static run(I)I
Try:
    iload_0
    invokestatic Throw/number(I)V
Done:
    iconst_0
    ireturn
First:
    iconst_1
    ireturn
Last:
    iconst_2
    ireturn
    .repeat 300
    .catch Other from Try to Done using First
    .end repeat
    .catch Oops from Try to Done using Last
.end method

;! case exception.propagates
;! call T.outer(I)I
;! 0 => logs 1 2 3 returns 9
;! 3 => logs 3 returns 20
;! 2 => 30
;! 4 => throws Other
.class T
.method static inner(I)I
    lconst_1
    iload_0
    invokestatic Throw/number(I)V
    iconst_1
    invokestatic Conform/log(I)V
    bipush 9
    ireturn
.end method
.method static middle(I)I
Try:
    iload_0
    invokestatic T/inner(I)I
Done:
    iconst_2
    invokestatic Conform/log(I)V
    ireturn
Caught:
    bipush 20
    ireturn
    .catch Worse from Try to Done using Caught
.end method
.method static outer(I)I
Try:
    iload_0
    invokestatic T/middle(I)I
Done:
    iconst_3
    invokestatic Conform/log(I)V
    ireturn
Caught:
    bipush 30
    ireturn
    .catch Oops from Try to Done using Caught
.end method

;! case exception.propagates/recursion
; The nearest invocation with an active handler catches, and sees its own locals.
;! call T.run(I)I
;! 3 => 3
;! 200 => 3
;! 2 => throws Oops
.class T
.method static run(I)I
    iload_0
    ifne Down
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
Down:
    iload_0
    iconst_1
    isub
    iload_0
    iconst_3
    if_icmpge Try
    invokestatic T/run(I)I
    ireturn
Try:
    invokestatic T/run(I)I
Done:
    ireturn
Caught:
    iload_0
    ireturn
    .catch Oops from Try to Done using Caught
.end method

;! case exception.propagates/stack-of-the-invoker
; The handler's frame loses its stack, and the frame beneath it does not.
;! table (JI)JI invokestatic T/guard(I)I
;! 0x180000001 2 => 0x180000001 7
;! 0x180000001 0 => 0x180000001 1
.class T
.method static guard(I)I
Try:
    iconst_1
    dconst_1
    iload_0
    invokestatic Throw/number(I)V
Done:
    pop2
    ireturn
Caught:
    bipush 7
    ireturn
    .catch Oops from Try to Done using Caught
.end method

;! case exception.in-handler
;! table (I)I Try: invokestatic Throw/number(I)V | Done: iconst_0 | goto End | First: pop | new Other | dup
;! | invokespecial Other/<init>()V | athrow | Second: pop | iconst_2 | goto End | Wrong: pop | iconst_3 | End:
;! | .catch Oops from Try to Done using First | .catch Other from Try to Done using Wrong
;! | .catch Other from First to Second using Second
;! 0 => 0
;! 2 => 2
;! 4 => 3
;! table (I)I istore_0 | iconst_0 | istore_1 | new Oops | dup | invokespecial Oops/<init>()V | Again: iinc 1 1 | iload_1
;! | iload_0 | if_icmpge End | athrow | End: pop | iload_1 | .catch Oops from Again to End using Again
;! 1 => 1
;! 5 => 5

;! case exception.in-handler/placed-before-its-range
;! table (I)I istore_0 | goto Try | Caught: pop | iinc 0 1 | Try: bipush 12 | iload_0 | idiv | Done:
;! | .catch all from Try to Done using Caught
;! 0 => 12
;! 4 => 3

;! case exception.precise/int-local-athrow
;! table (I)I istore_0 | bipush 11 | istore_1 | Try: iload_0 | iconst_0 | if_icmpne Pass0 | new Oops | dup
;! | invokespecial Oops/<init>()V | athrow | Pass0: | bipush -22 | istore_1 | iload_0 | iconst_1 | if_icmpne Pass1
;! | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass1: | ldc 858993459 | istore_1 | iload_0 | iconst_2
;! | if_icmpne Pass2 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass2: | bipush 55 | istore_1
;! | Done: goto End | Caught: pop | End: iload_1 | .catch all from Try to Done using Caught
;! 0 => 11
;! 1 => -22
;! 2 => 0x33333333
;! 3 => 55

;! case exception.precise/int-local-division
;! table (I)I istore_0 | bipush 11 | istore_1 | Try: iconst_1 | iload_0 | iconst_0 | isub | idiv | pop | bipush -22
;! | istore_1 | iconst_1 | iload_0 | iconst_1 | isub | idiv | pop | ldc 858993459 | istore_1 | iconst_1 | iload_0
;! | iconst_2 | isub | idiv | pop | bipush 55 | istore_1 | Done: goto End | Caught: pop | End: iload_1
;! | .catch all from Try to Done using Caught
;! 0 => 11
;! 1 => -22
;! 2 => 0x33333333
;! 3 => 55

;! case exception.precise/long-local-athrow
;! table (I)J istore_0 | ldc2_w 0x180000001 | lstore_1 | Try: iload_0 | iconst_0 | if_icmpne Pass0 | new Oops | dup
;! | invokespecial Oops/<init>()V | athrow | Pass0: | ldc2_w 0xfffffffd7ffffffe | lstore_1 | iload_0 | iconst_1
;! | if_icmpne Pass1 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass1: | ldc2_w 0x3ffffffff | lstore_1
;! | iload_0 | iconst_2 | if_icmpne Pass2 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass2: | ldc2_w 5
;! | lstore_1 | Done: goto End | Caught: pop | End: lload_1 | .catch all from Try to Done using Caught
;! 0 => 0x180000001
;! 1 => 0xfffffffd7ffffffe
;! 2 => 0x3ffffffff
;! 3 => 5

;! case exception.precise/long-local-division
;! table (I)J istore_0 | ldc2_w 0x180000001 | lstore_1 | Try: iconst_1 | iload_0 | iconst_0 | isub | idiv | pop
;! | ldc2_w 0xfffffffd7ffffffe | lstore_1 | iconst_1 | iload_0 | iconst_1 | isub | idiv | pop | ldc2_w 0x3ffffffff
;! | lstore_1 | iconst_1 | iload_0 | iconst_2 | isub | idiv | pop | ldc2_w 5 | lstore_1 | Done: goto End | Caught: pop
;! | End: lload_1 | .catch all from Try to Done using Caught
;! 0 => 0x180000001
;! 1 => 0xfffffffd7ffffffe
;! 2 => 0x3ffffffff
;! 3 => 5

;! case exception.precise/float-local-athrow
;! table (I)F istore_0 | ldc 1.5 | fstore_1 | Try: iload_0 | iconst_0 | if_icmpne Pass0 | new Oops | dup
;! | invokespecial Oops/<init>()V | athrow | Pass0: | ldc -2.25 | fstore_1 | iload_0 | iconst_1 | if_icmpne Pass1
;! | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass1: | ldc 0x1.333334p-2 | fstore_1 | iload_0 | iconst_2
;! | if_icmpne Pass2 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass2: | ldc 5.5 | fstore_1
;! | Done: goto End | Caught: pop | End: fload_1 | .catch all from Try to Done using Caught
;! 0 => 1.5
;! 1 => -2.25
;! 2 => 0.3
;! 3 => 5.5

;! case exception.precise/float-local-division
;! table (I)F istore_0 | ldc 1.5 | fstore_1 | Try: iconst_1 | iload_0 | iconst_0 | isub | idiv | pop | ldc -2.25
;! | fstore_1 | iconst_1 | iload_0 | iconst_1 | isub | idiv | pop | ldc 0x1.333334p-2 | fstore_1 | iconst_1 | iload_0
;! | iconst_2 | isub | idiv | pop | ldc 5.5 | fstore_1 | Done: goto End | Caught: pop | End: fload_1
;! | .catch all from Try to Done using Caught
;! 0 => 1.5
;! 1 => -2.25
;! 2 => 0.3
;! 3 => 5.5

;! case exception.precise/double-local-athrow
;! table (I)D istore_0 | ldc2_w 0x1.999999999999ap-4 | dstore_1 | Try: iload_0 | iconst_0 | if_icmpne Pass0 | new Oops
;! | dup | invokespecial Oops/<init>()V | athrow | Pass0: | ldc2_w -0x1.199999999999ap1 | dstore_1 | iload_0 | iconst_1
;! | if_icmpne Pass1 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass1: | ldc2_w 0x1.e2cc4179bdc28p333
;! | dstore_1 | iload_0 | iconst_2 | if_icmpne Pass2 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass2:
;! | ldc2_w 5.5 | dstore_1 | Done: goto End | Caught: pop | End: dload_1 | .catch all from Try to Done using Caught
;! 0 => 0.1
;! 1 => -2.2
;! 2 => 3.3e100
;! 3 => 5.5

;! case exception.precise/double-local-division
;! table (I)D istore_0 | ldc2_w 0x1.999999999999ap-4 | dstore_1 | Try: iconst_1 | iload_0 | iconst_0 | isub | idiv | pop
;! | ldc2_w -0x1.199999999999ap1 | dstore_1 | iconst_1 | iload_0 | iconst_1 | isub | idiv | pop
;! | ldc2_w 0x1.e2cc4179bdc28p333 | dstore_1 | iconst_1 | iload_0 | iconst_2 | isub | idiv | pop | ldc2_w 5.5 | dstore_1
;! | Done: goto End | Caught: pop | End: dload_1 | .catch all from Try to Done using Caught
;! 0 => 0.1
;! 1 => -2.2
;! 2 => 3.3e100
;! 3 => 5.5

;! case exception.precise/reference-local-athrow
;! table (I)Ljava/lang/Object; istore_0 | ldc "a" | astore_1 | Try: iload_0 | iconst_0 | if_icmpne Pass0 | new Oops
;! | dup | invokespecial Oops/<init>()V | athrow | Pass0: | ldc "b" | astore_1 | iload_0 | iconst_1 | if_icmpne Pass1
;! | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass1: | ldc "c" | astore_1 | iload_0 | iconst_2
;! | if_icmpne Pass2 | new Oops | dup | invokespecial Oops/<init>()V | athrow | Pass2: | ldc "e" | astore_1
;! | Done: goto End | Caught: pop | End: aload_1 | .catch all from Try to Done using Caught
;! 0 => "a"
;! 1 => "b"
;! 2 => "c"
;! 3 => "e"

;! case exception.precise/reference-local-division
;! table (I)Ljava/lang/Object; istore_0 | ldc "a" | astore_1 | Try: iconst_1 | iload_0 | iconst_0 | isub | idiv | pop
;! | ldc "b" | astore_1 | iconst_1 | iload_0 | iconst_1 | isub | idiv | pop | ldc "c" | astore_1 | iconst_1 | iload_0
;! | iconst_2 | isub | idiv | pop | ldc "e" | astore_1 | Done: goto End | Caught: pop | End: aload_1
;! | .catch all from Try to Done using Caught
;! 0 => "a"
;! 1 => "b"
;! 2 => "c"
;! 3 => "e"

;! case exception.precise/destination-unchanged
; The instruction that throws was about to give its result to a local.
;! table (II)I istore_1 | istore_0 | Try: iload_0 | iload_1 | idiv | istore_0 | Done: goto End | Caught: pop
;! | End: iload_0 | .catch all from Try to Done using Caught
;! 8 0 => 8
;! 8 2 => 4
;! table (JJ)J lstore_2 | lstore_0 | Try: lload_0 | lload_2 | lrem | lstore_0 | Done: goto End | Caught: pop
;! | End: lload_0 | .catch all from Try to Done using Caught
;! 8 0 => 8
;! 8 3 => 2
;! table (I)I istore_0 | Try: iconst_1 | newarray int | iload_0 | iaload | istore_0 | Done: goto End | Caught: pop
;! | End: iload_0 | .catch all from Try to Done using Caught
;! 0 => 0
;! 5 => 5
;! table ()Ljava/lang/Object; aconst_null | astore_0 | Try: new Other | dup | invokespecial Other/<init>()V
;! | checkcast Oops | astore_0 | Done: goto End | Caught: pop | End: aload_0
;! | .catch all from Try to Done using Caught => null

;! case exception.precise/increments
; The division comes first, although its result is used last.
;! table (I)I istore_0 | iconst_0 | istore_1 | Try: iinc 1 1 | iconst_1 | iload_0 | idiv | iinc 1 10 | istore_2
;! | Done: goto End | Caught: pop | End: iload_1 | .catch all from Try to Done using Caught
;! 0 => 1
;! 1 => 11
; The index is incremented before the load that fails.
;! table (I)II newarray int | astore_0 | iconst_0 | istore_1 | iconst_0 | istore_2 | Try: aload_0 | iload_1 | iinc 1 1
;! | iaload | pop | iinc 2 1 | goto Try | Caught: pop | iload_1 | iload_2
;! | .catch java/lang/ArrayIndexOutOfBoundsException from Try to Caught using Caught
;! 0 => 1 0
;! 1 => 2 1
;! 100 => 101 100

;! case exception.precise/heap
;! table (I)II istore_0 | iconst_1 | newarray int | astore_1 | Try: iconst_1 | putstatic T/x I | aload_1 | iconst_0
;! | iconst_1 | iastore | iconst_1 | iload_0 | idiv | iconst_2 | putstatic T/x I | aload_1 | iconst_0 | iconst_2
;! | iastore | pop | Done: goto End | Caught: pop | End: getstatic T/x I | aload_1 | iconst_0 | iaload
;! | .catch all from Try to Done using Caught
;! 0 => 1 1
;! 1 => 2 2
.class T
.field static x I

;! case exception.precise/first-of-two
; Two instructions could throw, and the earlier one does.
;! table (II)I istore_1 | istore_0 | iconst_1 | iload_0 | idiv | iconst_1 | newarray int | iload_1 | iaload | swap
;! | isub
;! 0 1 => throws ArithmeticException
;! 1 1 => throws ArrayIndexOutOfBoundsException
;! 1 0 => -1
;! table (I)V istore_0 | aconst_null | iconst_0 | iconst_1 | iload_0 | idiv | iastore
;! 0 => throws ArithmeticException
;! 1 => throws NullPointerException

;! case exception.raised-by-vm
;! table ()I Try: iconst_1 | iconst_0 | idiv | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/ArithmeticException | End:
;! | .catch java/lang/ArithmeticException from Try to Done using Caught => 1
;! table ()I Try: iconst_1 | iconst_0 | idiv | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/ArithmeticException | End:
;! | .catch java/lang/RuntimeException from Try to Done using Caught => 1
;! table ()I Try: aconst_null | arraylength | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/NullPointerException | End:
;! | .catch java/lang/NullPointerException from Try to Done using Caught => 1
;! table ()I Try: aconst_null | arraylength | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/NullPointerException | End:
;! | .catch java/lang/RuntimeException from Try to Done using Caught => 1
;! table ()I Try: iconst_0 | newarray int | iconst_0 | iaload | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/ArrayIndexOutOfBoundsException | End:
;! | .catch java/lang/ArrayIndexOutOfBoundsException from Try to Done using Caught => 1
;! table ()I Try: iconst_0 | newarray int | iconst_0 | iaload | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/ArrayIndexOutOfBoundsException | End:
;! | .catch java/lang/RuntimeException from Try to Done using Caught => 1
;! table ()I Try: iconst_m1 | newarray int | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/NegativeArraySizeException | End:
;! | .catch java/lang/NegativeArraySizeException from Try to Done using Caught => 1
;! table ()I Try: iconst_m1 | newarray int | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/NegativeArraySizeException | End:
;! | .catch java/lang/RuntimeException from Try to Done using Caught => 1
;! table ()I Try: new Other | dup | invokespecial Other/<init>()V | checkcast Oops | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/ClassCastException | End:
;! | .catch java/lang/ClassCastException from Try to Done using Caught => 1
;! table ()I Try: new Other | dup | invokespecial Other/<init>()V | checkcast Oops | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/ClassCastException | End:
;! | .catch java/lang/RuntimeException from Try to Done using Caught => 1
;! table ()I Try: iconst_1 | anewarray Oops | iconst_0 | new Other | dup | invokespecial Other/<init>()V | aastore
;! | iconst_0 | Done: pop | iconst_0 | goto End | Caught: instanceof java/lang/ArrayStoreException | End:
;! | .catch java/lang/ArrayStoreException from Try to Done using Caught => 1
;! table ()I Try: iconst_1 | anewarray Oops | iconst_0 | new Other | dup | invokespecial Other/<init>()V | aastore
;! | iconst_0 | Done: pop | iconst_0 | goto End | Caught: instanceof java/lang/ArrayStoreException | End:
;! | .catch java/lang/RuntimeException from Try to Done using Caught => 1

;! case exception.linking
;! table ()I Try: new Missing | Done: pop | iconst_0 | goto End | Caught: instanceof java/lang/NoClassDefFoundError
;! | End: | .catch java/lang/LinkageError from Try to Done using Caught => 1
;! table ()I Try: getstatic Throw/missing I | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/NoSuchFieldError | End:
;! | .catch java/lang/LinkageError from Try to Done using Caught => 1
;! table ()I Try: invokestatic Throw/missing()I | Done: pop | iconst_0 | goto End
;! | Caught: instanceof java/lang/NoSuchMethodError | End:
;! | .catch java/lang/LinkageError from Try to Done using Caught => 1
;! call T.run(I)V
;! 0 => logs 1
;! 1 => logs 1 throws NoSuchMethodError
;! 0 => logs 1
.class T
.method static run(I)V
    iconst_1
    invokestatic Conform/log(I)V
    iload_0
    ifeq End
    invokestatic Throw/missing()V
End:
    return
.end method

;! case exception.uncaught
;! call T.run()I => 1
.class T
.super java/lang/Thread
.implements java/lang/Thread$UncaughtExceptionHandler
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static seen I
.method public run()V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method
.method public uncaughtException(Ljava/lang/Thread;Ljava/lang/Throwable;)V
    aload_2
    instanceof Oops
    putstatic T/seen I
    return
.end method
.method static run()I
    new T
    dup
    invokespecial T/<init>()V
    dup
    dup
    invokevirtual java/lang/Thread/setUncaughtExceptionHandler(Ljava/lang/Thread$UncaughtExceptionHandler;)V
    dup
    invokevirtual java/lang/Thread/start()V
    invokevirtual java/lang/Thread/join()V
    getstatic T/seen I
    ireturn
.end method

;! case exception.uncaught-group
;! call T.run()I => 1
.class T
.super java/lang/ThreadGroup
.implements java/lang/Runnable
.field static seen I
.method <init>()V
    aload_0
    ldc "group"
    invokespecial java/lang/ThreadGroup/<init>(Ljava/lang/String;)V
    return
.end method
.method public run()V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method
.method public uncaughtException(Ljava/lang/Thread;Ljava/lang/Throwable;)V
    aload_2
    instanceof Oops
    putstatic T/seen I
    return
.end method
.method static run()I
    new java/lang/Thread
    dup
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokespecial java/lang/Thread/<init>(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;)V
    dup
    invokevirtual java/lang/Thread/start()V
    invokevirtual java/lang/Thread/join()V
    getstatic T/seen I
    ireturn
.end method
