; Adds $INSTDIR to the user's PATH, or takes it out. NSIS cuts a string off at 1,024 characters, which a PATH often
; exceeds, so the value stays in a buffer of our own. There it has a semicolon at each end.
!include WinMessages.nsh

!define PATH_BYTES 131072
!define KEY_OF_USER 0x80000001
!define TEXT_UNEXPANDED 0x10000006
!define NOT_FOUND 2
!define EXPANDABLE_TEXT 2

; $0: the buffer. $1: the value within it. $2: where our folder stands, or 0. $3: 0 if it could be read.
!macro ReadUserPath
    IntOp $0 ${PATH_BYTES} * 2
    System::Alloc $0
    Pop $0
    IntPtrOp $1 $0 + 2
    System::Call 'kernel32::lstrcpyW(p r0, w ";")'
    System::Call 'advapi32::RegGetValueW(p ${KEY_OF_USER}, w "Environment", w "Path", i ${TEXT_UNEXPANDED}, p 0, \
        p r1, *i ${PATH_BYTES}) i .r3'
    ${If} $3 = ${NOT_FOUND}
        StrCpy $3 0
    ${EndIf}
    System::Call 'kernel32::lstrlenW(p r1) i .r4'
    ${If} $4 > 0
        System::Call 'kernel32::lstrcatW(p r0, w ";")'
    ${EndIf}
    StrCpy $4 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r0, w r4) p .r2'
!macroend

!macro WriteUserPath
    System::Call 'kernel32::lstrlenW(p r1) i .r4'
    ${If} $4 = 0
        DeleteRegValue HKCU Environment Path
    ${Else}
        ; The last semicolon becomes the end of the text.
        IntOp $4 $4 * 2
        IntPtrOp $5 $0 + $4
        System::Call '*$5(&i2 0)'
        System::Call 'advapi32::RegSetKeyValueW(p ${KEY_OF_USER}, w "Environment", w "Path", i ${EXPANDABLE_TEXT}, \
            p r1, i r4)'
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Function AddToUserPath
    !insertmacro ReadUserPath
    ${If} $3 = 0
    ${AndIf} $2 P= 0
        StrCpy $4 "$INSTDIR;"
        System::Call 'kernel32::lstrcatW(p r0, w r4)'
        !insertmacro WriteUserPath
    ${EndIf}
    System::Free $0
FunctionEnd

Function un.TakeFromUserPath
    !insertmacro ReadUserPath
    ${If} $3 = 0
    ${AndIf} $2 P<> 0
        StrLen $4 ";$INSTDIR"
        IntOp $4 $4 * 2
        IntPtrOp $5 $2 + $4
        System::Call 'kernel32::RtlMoveMemory(p r2, p r5, p ${PATH_BYTES})'
        !insertmacro WriteUserPath
    ${EndIf}
    System::Free $0
FunctionEnd
