; The three opcodes that a JVM may use inside itself.

;! case reserved.not-in-class-files
;! accepts ()V .bytes 0x00 | return
;! rejects ()V .bytes 0xca | return
;! rejects ()V .bytes 0xfe | return
;! rejects ()V .bytes 0xff | return
