; How instructions are laid out and what their operands may be (JVMS 4.9.1). Where type checking needs a stack map
; frame, it is given, so that a method has only the fault in question.

;! case static.opcode-undefined
;! accepts ()V .bytes 0 | return
;! rejects ()V .bytes 0xcb | return
;! rejects ()V .bytes 0xdc | return
;! rejects ()V .bytes 0xe6 | return
;! rejects ()V .bytes 0xfd | return

;! case static.opcode-reserved
;! rejects ()V .bytes 0xca | return
;! rejects ()V .bytes 0xfe | return
;! rejects ()V .bytes 0xff | return

;! case static.unreachable
;! accepts ()V .limit locals 1 | return | .stack same | iconst_0 | istore_0 | return
;! rejects ()V .limit locals 1 | return | .stack same | iconst_0 | istore_1 | return
;! rejects ()V return | .stack same | .bytes 0xcb | return
;! rejects ()V return | .stack same | goto +100

;! case static.no-subroutines
;! version 49
;! accepts ()V jsr Sub | return | Sub: astore_0 | ret 0
;! version 51 52
;! rejects ()V .stack none | jsr Sub | return | Sub: astore_0 | ret 0
;! rejects ()V jsr Sub | .stack same | return | Sub: | .stack stack_1 Top | return
;! rejects ()V jsr_w Sub | .stack same | return | Sub: | .stack stack_1 Top | return
;! rejects (I)V return | .stack same | ret 0
;! rejects (I)V return | .stack same | wide ret 0

;! case static.whole-instructions
;! accepts ()V Top: | .stack same | .bytes goto 0 0
;! rejects ()V Top: | .stack same | .bytes goto 0
;! rejects ()V return | .stack same | .bytes bipush
;! rejects ()V return | .stack same | .bytes sipush 0
;! rejects ()V return | .stack same | .bytes wide
;! rejects (I)V return | .stack same | .bytes wide iinc 0 0 0
;! rejects ()V .limit stack 1 | .stack same | iconst_0 | .bytes tableswitch 0 0 u4 -1 u4 0
;! rejects ()V .limit stack 1 | .stack same | iconst_0 | .bytes lookupswitch 0 0 u4 -1

;! case static.wide-opcode
;! accepts (I)V wide iload 0 | wide istore 0 | wide iinc 0 1 | return
;! rejects (I)V .limit stack 2 | .bytes wide nop 0 0 | return
;! rejects (I)V .limit stack 2 | .bytes wide iload_0 0 0 | return
;! rejects (I)V .limit stack 2 | .bytes wide bipush 0 0 | return
;! rejects (I)V .limit stack 2 | .bytes wide wide iload 0 0 | return

;! case static.wide-target
;! accepts (I)V iload_0 | ifeq W | W: | .stack same | wide iload 0 | return
;! rejects (I)V iload_0 | ifeq W+1 | W: wide iload 0 | .stack same at W+1 | return
;! rejects (I)V iload_0 | tableswitch 0 | W+1 | default : W | W: | .stack same | wide iload 0 | .stack same at W+1
;! | return
;! rejects (I)V iload_0 | lookupswitch | default : W+1 | W: | .stack same | wide iload 0 | .stack same at W+1 | return

;! case static.target-inside
;! accepts ()V .stack same | goto +0
;! rejects ()V .stack same | goto -1
;! rejects ()V .stack same | goto +3
;! rejects ()V .stack same | .bytes goto u2 0x7fff
;! rejects ()V .stack same | .bytes goto u2 0x8000
;! accepts ()V .stack same | goto_w +0
;! rejects ()V .stack same | goto_w +5
;! rejects ()V .stack same | .bytes goto_w u4 0x10000
;! rejects ()V .stack same | .bytes goto_w u4 0x7fffffff
;! rejects ()V .stack same | .bytes goto_w u4 0x80000000
;! rejects (I)V .stack none | iload_0 | ifeq +4 | return
;! rejects (I)V .stack none | iload_0 | iload_0 | if_icmplt -3 | return
;! rejects ()V .stack none | aconst_null | ifnull +4 | return

;! case static.target-instruction
; The operand of bipush is the opcode of return.
;! accepts ()V goto L | L: | .stack same | bipush -79 | return
;! rejects ()V goto L+1 | L: | .stack same | bipush -79 | .stack same at L+1 | return
;! rejects ()V goto_w L+1 | L: | .stack same | bipush -79 | .stack same at L+1 | return
;! rejects (I)V iload_0 | ifne L+1 | L: bipush -79 | .stack same at L+1 | return

;! case static.target-instruction/jsr
;! version 49
;! rejects ()V jsr L+1 | L: bipush -79 | return
;! rejects ()V jsr_w +6 | return

;! case static.tableswitch-targets
;! accepts (I)V iload_0 | tableswitch 0 | L | L | default : L | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | tableswitch 0 | L | L+1 | default : L | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | tableswitch 0 | L | L | default : L+1 | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | tableswitch 0 | L+3 | L | default : L | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | tableswitch 0 | L | L | default : L+3 | L: | .stack same | bipush -79 | return

;! case static.tableswitch-range
; Every offset is -1, the start of the method.
;! accepts (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 5 u4 5 u4 -1
;! accepts (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 0x7fffffff u4 0x7fffffff u4 -1
;! accepts (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 -1 u4 0 u4 -1 u4 -1
;! rejects (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 5 u4 4
;! rejects (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 5 u4 6 u4 -1
;! rejects (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 0x80000000 u4 0x7fffffff
;! rejects (I)V .stack same | iload_0 | .bytes tableswitch 0 0 u4 -1 u4 0x7fffffff u4 0x80000000 u4 -1 u4 -1

;! case static.lookupswitch-targets
;! accepts (I)V iload_0 | lookupswitch | 1 : L | default : L | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | lookupswitch | 1 : L+1 | default : L | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | lookupswitch | 1 : L | default : L+1 | L: | .stack same | bipush -79 | return
;! rejects (I)V iload_0 | lookupswitch | 1 : L+3 | default : L | L: | .stack same | bipush -79 | return

;! case static.lookupswitch-count
;! accepts (I)V .stack same | iload_0 | .bytes lookupswitch 0 0 u4 -1 u4 0 | .stack same | return
;! accepts (I)V .stack same | iload_0 | .bytes lookupswitch 0 0 u4 -1 u4 1 u4 7 u4 -1
;! rejects (I)V .stack same | iload_0 | .bytes lookupswitch 0 0 u4 -1 u4 2 u4 7 u4 -1
;! rejects (I)V .stack same | iload_0 | .bytes lookupswitch 0 0 u4 -1 u4 -1 | .stack same | return
;! rejects (I)V .stack same | iload_0 | .bytes lookupswitch 0 0 u4 -1 u4 0x20000000 | .stack same | return

;! case static.lookupswitch-count/empty-and-last
;! accepts (I)V .stack same | iload_0 | .bytes lookupswitch 0 0 u4 -1 u4 0

;! case static.lookupswitch-sorted
;! accepts (I)V L: | .stack same | iload_0 | lookupswitch unsorted | -2147483648 : L | -1 : L | 2147483647 : L
;! | default : L
;! rejects (I)V L: | .stack same | iload_0 | lookupswitch unsorted | 2 : L | 1 : L | default : L
;! rejects (I)V L: | .stack same | iload_0 | lookupswitch unsorted | 1 : L | -1 : L | default : L
;! rejects (I)V L: | .stack same | iload_0 | lookupswitch unsorted | 1 : L | 2 : L | 2 : L | default : L

;! case static.switch-padding
; Editions before Java SE 7 required zeros.
;! version 51 52
;! accepts (I)V L: | .stack same | iload_0 | tableswitch 0 padding 0xff | L | default : L
;! accepts (I)V L: | .stack same | iload_0 | lookupswitch padding 1 | 0 : L | default : L

;! case static.ldc-operand
;! accepts ()V ldc 1 | ldc 1.0 | ldc "text" | ldc_w 1 | ldc_w 1.0 | ldc_w "text" | return
;! rejects ()V .limit stack 2 | ldc {Long 1} | return
;! rejects ()V .limit stack 2 | ldc_w {Double 1.0} | return
;! rejects ()V .limit stack 2 | ldc #0 | return
;! rejects ()V .limit stack 2 | ldc_w #end | return
;! rejects ()V .limit stack 2 | ldc {Utf8 "text"} | return
;! rejects ()V .limit stack 2 | ldc {NameAndType x I} | return
;! rejects ()V .limit stack 2 | ldc_w {Fieldref B/x I} | return
;! rejects ()V .limit stack 2 | ldc_w {Methodref B/m()V} | return
;! rejects ()V .limit stack 2 | .const #c = Long 1 | ldc #c+1 | return

;! case static.ldc-class
;! version 48
;! rejects ()V ldc Class java/lang/String | return
;! rejects ()V ldc_w Class [I | return
;! version 49
;! accepts ()V ldc Class java/lang/String | ldc_w Class [I | return

;! case static.ldc-dynamic
;! version 55
;! accepts ()V ldc Dynamic x I invokestatic B/link()V | ldc_w Dynamic x [J invokestatic B/link()V | return
;! rejects ()V .limit stack 2 | ldc Dynamic x J invokestatic B/link()V | return
;! rejects ()V .limit stack 2 | ldc_w Dynamic x D invokestatic B/link()V | return
;! rejects ()V .limit stack 2 | ldc {InvokeDynamic m()I invokestatic B/link()V} | return

;! case static.ldc2-operand
;! accepts ()V ldc2_w 1 | ldc2_w 1.0 | return
;! rejects ()V .limit stack 2 | ldc2_w {Integer 1} | return
;! rejects ()V .limit stack 2 | ldc2_w {Float 1.0} | return
;! rejects ()V .limit stack 2 | ldc2_w {String "text"} | return
;! rejects ()V .limit stack 2 | ldc2_w #0 | return
;! rejects ()V .limit stack 2 | ldc2_w #end | return
;! rejects ()V .limit stack 2 | .const #c = Long 1 | ldc2_w #c+1 | return

;! case static.ldc2-operand/dynamic
;! version 55
;! accepts ()V ldc2_w Dynamic x J invokestatic B/link()V | ldc2_w Dynamic x D invokestatic B/link()V | return
;! rejects ()V .limit stack 2 | ldc2_w Dynamic x I invokestatic B/link()V | return
;! rejects ()V .limit stack 2 | ldc2_w Dynamic x [D invokestatic B/link()V | return

;! case static.field-operand
;! accepts ()V getstatic B/x I | putstatic B/x I | aconst_null | dup | getfield B/x I | putfield B/x I | return
;! rejects ()V .limit stack 2 | getstatic #0 | return
;! rejects ()V .limit stack 2 | getstatic #end | return
;! rejects ()V .limit stack 2 | getstatic {Methodref B/m()I} | return
;! rejects ()V .limit stack 2 | iconst_0 | putstatic {NameAndType x I} | return
;! rejects ()V .limit stack 2 | aconst_null | getfield {InterfaceMethodref B/m()I} | return
;! rejects ()V .limit stack 2 | aconst_null | iconst_0 | putfield {Class B} | return

;! case static.invokevirtual-operand
;! accepts ()V aconst_null | invokevirtual B/m()V | return
;! rejects ()V aconst_null | invokevirtual {InterfaceMethodref B/m()V} | return
;! rejects ()V aconst_null | invokevirtual {Fieldref B/x I} | return
;! rejects ()V aconst_null | invokevirtual #0 | return
;! rejects ()V aconst_null | invokevirtual #end | return

;! case static.invokestatic-operand
;! each link A | .bytecode $1 | .class A | .implements I | .method m()V | aload_0 | $2 | return | .end method
;! 49.0 {invokestatic I/m()V} => ok
;! 49.0 {invokestatic interface I/m()V} => throws VerifyError
;! 51.0 {invokestatic interface I/m()V} => throws VerifyError
;! 52.0 {invokestatic interface I/m()V} => ok
;! 49.0 {invokespecial interface I/m()V} => throws VerifyError
;! 51.0 {invokespecial interface I/m()V} => throws VerifyError
;! 52.0 {invokespecial interface I/m()V} => ok
;! 49.0 {invokestatic {Fieldref A/x I}} => throws VerifyError
;! 52.0 {invokestatic {Fieldref A/x I}} => throws VerifyError
;! 49.0 {invokestatic #end} => throws VerifyError
;! 52.0 {invokestatic #end} => throws VerifyError
;! 49.0 {invokespecial {Class A}} => throws VerifyError
;! 52.0 {invokespecial {Class A}} => throws VerifyError
;! 49.0 {invokespecial #0} => throws VerifyError
;! 52.0 {invokespecial #0} => throws VerifyError
.interface I

;! case static.invokeinterface-operand
;! accepts ()V aconst_null | invokeinterface java/lang/Runnable/run()V | return
;! rejects ()V aconst_null | .bytes invokeinterface {Methodref java/lang/Runnable/run()V} 1 0 | return
;! rejects ()V aconst_null | .bytes invokeinterface {Fieldref B/x I} 1 0 | return
;! rejects ()V aconst_null | .bytes invokeinterface #end 1 0 | return

;! case static.invokeinterface-count
;! accepts ()V aconst_null | lconst_0 | iconst_0 | invokeinterface I/m(JI)V 4 0 | return
;! rejects ()V aconst_null | lconst_0 | iconst_0 | invokeinterface I/m(JI)V 3 0 | return
;! rejects ()V aconst_null | aconst_null | lconst_0 | iconst_0 | invokeinterface I/m(JI)V 5 0 | return
;! rejects ()V aconst_null | invokeinterface I/m()V 0 0 | return

;! case static.invokeinterface-zero
;! accepts ()V aconst_null | invokeinterface I/m()V 1 0 | return
;! rejects ()V aconst_null | invokeinterface I/m()V 1 1 | return

;! case static.invokedynamic-operand
;! version 55
;! accepts ()V invokedynamic m()V invokestatic B/link()V | return
;! rejects ()V .limit stack 1 | .bytes invokedynamic {Dynamic x I invokestatic B/link()V} 0 0 | return
;! version 49 50 52
;! rejects ()V .bytes invokedynamic {Methodref B/m()V} 0 0 | return
;! rejects ()V .bytes invokedynamic #0 0 0 | return

;! case static.invokedynamic-zero
;! version 51
;! accepts ()V .bytes invokedynamic {InvokeDynamic m()V invokestatic B/link()V} 0 0 | return
;! rejects ()V .bytes invokedynamic {InvokeDynamic m()V invokestatic B/link()V} 1 0 | return
;! rejects ()V .bytes invokedynamic {InvokeDynamic m()V invokestatic B/link()V} 0 1 | return

;! case static.invoke-init
;! accepts ()V new java/lang/Object | invokespecial java/lang/Object/<init>()V | return
;! rejects ()V new java/lang/Object | invokevirtual java/lang/Object/<init>()V | return
;! rejects ()V aconst_null | invokevirtual java/lang/Object/<init>()V | return
;! rejects ()V invokestatic java/lang/Object/<init>()V | return
;! rejects ()V aconst_null | invokeinterface java/lang/Runnable/<init>()V
;! | return => throws ClassFormatError|VerifyError
;! version 52
;! rejects ()V invokedynamic <init>()V invokestatic B/link()V | return => throws ClassFormatError|VerifyError

;! case static.invoke-clinit
;! rejects ()V invokestatic B/<clinit>()V | return => throws ClassFormatError|VerifyError
;! rejects ()V aconst_null | invokeinterface java/lang/Runnable/<clinit>()V
;! | return => throws ClassFormatError|VerifyError
;! version 52
;! rejects ()V invokestatic interface java/lang/Runnable/<clinit>()V | return => throws ClassFormatError|VerifyError
;! rejects ()V invokedynamic <clinit>()V invokestatic B/link()V | return => throws ClassFormatError|VerifyError

;! case static.class-operand
;! accepts ()V new B | aconst_null | checkcast B | instanceof B | anewarray B | iconst_1 | multianewarray [LB; 1
;! | return
;! rejects ()V new {Utf8 "B"} | return
;! rejects ()V new #0 | return
;! rejects ()V aconst_null | checkcast {String "B"} | return
;! rejects ()V aconst_null | checkcast #end | return
;! rejects ()V aconst_null | instanceof {Integer 1} | return
;! rejects ()V iconst_1 | anewarray {Fieldref B/x I} | return
;! rejects ()V iconst_1 | multianewarray {Utf8 "[[I"} 1 | return

;! case static.new-array
;! rejects ()V new [I | return
;! rejects ()V new [Ljava/lang/Object; | return

;! case static.anewarray-dimensions
;! accepts ()V iconst_1 | anewarray "\{254:[}I" | return
;! rejects ()V iconst_1 | anewarray "\{255:[}I" | return
;! accepts ()V iconst_1 | anewarray "\{254:[}Ljava/lang/Object;" | return
;! rejects ()V iconst_1 | anewarray "\{255:[}Ljava/lang/Object;" | return

;! case static.multianewarray-dimensions
;! accepts ()V iconst_1 | iconst_1 | multianewarray [[I 1 | return
;! accepts ()V iconst_1 | iconst_1 | multianewarray [[I 2 | return
;! rejects ()V iconst_1 | multianewarray [[I 0 | return
;! rejects ()V iconst_1 | iconst_1 | iconst_1 | multianewarray [[I 3 | return
;! rejects ()V iconst_1 | multianewarray java/lang/Object 1 | return

;! case static.newarray-type
;! accepts ()V iconst_1 | newarray 4 | iconst_1 | newarray 11 | return
;! rejects ()V iconst_1 | newarray 0 | return
;! rejects ()V iconst_1 | newarray 3 | return
;! rejects ()V iconst_1 | newarray 12 | return
;! rejects ()V iconst_1 | newarray 255 | return

;! case static.local-index
;! accepts ()V .limit locals 5 | iconst_0 | istore 4 | iinc 4 1 | fconst_0 | fstore 4 | aconst_null | astore 4 | return
;! rejects ()V .limit locals 4 | iconst_0 | istore 4 | return
;! rejects ()V .limit locals 4 | fconst_0 | fstore 4 | return
;! rejects ()V .limit locals 4 | aconst_null | astore 255 | return
;! rejects ()V .limit locals 0 | iconst_0 | istore_0 | return
;! rejects ()V .limit locals 2 | fconst_0 | fstore_2 | return
;! rejects ()V .limit locals 3 | aconst_null | astore_3 | return
;! rejects (I)V .limit locals 1 | iload 1 | return
;! rejects (F)V .limit locals 1 | fload_1 | return
;! rejects ([I)V .limit locals 1 | aload_1 | return
;! rejects (I)V .limit locals 1 | iinc 1 1 | return
;! version 49
;! rejects ()V .limit locals 1 | jsr Sub | return | Sub: astore_0 | ret 1

;! case static.local-pair-index
;! accepts ()V .limit locals 6 | lconst_0 | lstore 4 | dconst_0 | dstore 4 | return
;! accepts ()V .limit locals 5 | lconst_0 | lstore_3 | dconst_0 | dstore_3 | return
;! rejects ()V .limit locals 5 | lconst_0 | lstore 4 | return
;! rejects ()V .limit locals 5 | dconst_0 | dstore 4 | return
;! rejects ()V .limit locals 4 | lconst_0 | lstore_3 | return
;! rejects ()V .limit locals 1 | dconst_0 | dstore_0 | return
;! rejects (J)V .limit locals 2 | lload 1 | return
;! rejects (D)V .limit locals 2 | dload_2 | return

;! case static.local-wide-index
;! accepts ()V .limit locals 40001 | iconst_0 | istore 40000 | iinc 40000 1 | return
;! rejects ()V .limit locals 40000 | iconst_0 | istore 40000 | return
;! rejects (I)V .limit locals 256 | iinc 256 1 | return
;! accepts ()V .limit locals 258 | lconst_0 | lstore 256 | return
;! rejects ()V .limit locals 257 | lconst_0 | lstore 256 | return
;! rejects ()V .limit locals 65535 | dconst_0 | dstore 65534 | return
;! rejects ()V .limit locals 65535 | dconst_0 | dstore 65535 | return
