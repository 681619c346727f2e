; Unconditional jumps, and how far each kind of branch reaches.

;! case goto.forward
;! table (IJ)IJ goto End | lneg | End:
;! 1 0x180000001 => 1 0x180000001
;! table (I)I goto Next | Next: ineg
;! 5 => -5
;! table (I)I goto End | .bytes ineg * 201 | End:
;! 5 => 5

;! case goto.backward
;! table (I)I goto Start | Back: iconst_2 | imul | goto End | Start: iconst_1 | iadd | goto Back | End:
;! 0 => 2
;! 10 => 22

;! case goto_w.forward
;! table (IJ)IJ goto_w End | lneg | End:
;! 1 0x180000001 => 1 0x180000001
;! table (I)I goto_w Next | Next: ineg
;! 5 => -5
;! table (I)I goto_w End | .bytes ineg * 201 | End:
;! 5 => 5

;! case goto_w.backward
;! table (I)I goto Start | Back: iconst_2 | imul | goto End | Start: iconst_1 | iadd | goto_w Back | End:
;! 0 => 2
;! 10 => 22

;! case goto.range
;! call T.forward(I)I 5 => 5
;! call T.backward(I)I 5 => 6
.class T
.method static forward(I)I
    iload_0
    goto Far
    .bytes ineg * 32763
    ireturn
Far:
    ireturn
.end method
.method static backward(I)I
    goto Start
Far:
    iinc 0 1
    iload_0
    ireturn
Start:
    .bytes nop * 32763
    goto Far
.end method

;! case goto_w.range
;! call T.run(I)I 5 => 6
.class T
.method static run(I)I
    goto_w Far
Near:
    iload_0
    ireturn
    .bytes nop * 65520
Far:
    iinc 0 1
    goto_w Near
.end method
