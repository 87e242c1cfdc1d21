; Installs for one user, without administrator rights. package.sh gives VERSION, OUT, FOLDER (the files) and
; LISTS (the macros EachFile and EachFolder).
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include "${LISTS}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Welkin"
!define CLASSES "Software\Classes"
!define STUDIO "$INSTDIR\welkin-studio.exe"

Name Welkin
OutFile "${OUT}"
BrandingText "Welkin ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Welkin"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Welkin
VIAddVersionKey /LANG=0 FileDescription "Welkin Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The authors of Welkin"

!define MUI_ICON welkin.ico
!define MUI_UNICON welkin.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${STUDIO}"
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include Words.nsh
!include UserPath.nsh

!macro EachSuffix do
    !insertmacro ${do} .welkin
    !insertmacro ${do} .scn
    !insertmacro ${do} .scm
    !insertmacro ${do} .inc
    !insertmacro ${do} .ts
    !insertmacro ${do} .lua
!macroend

!macro Offer suffix
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" Welkin.File ""
!macroend

!macro Withdraw suffix
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" Welkin.File
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; Every program loads this library, and Windows lets nobody write to one that is loaded.
!macro WaitUntilClosed folder
    ${DoWhile} ${FileExists} "${folder}\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "${folder}\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; A sample that the user has saved over is theirs now: it is neither replaced nor deleted.
!macro Put path owner
    !if ${owner} == user
        SetOverwrite off
    !endif
    File "/oname=$INSTDIR\${path}" "${FOLDER}\${path}"
    SetOverwrite on
!macroend

!macro Take path owner
    !if ${owner} == user
        ; package.sh gives every file the same time.
        GetFileTimeLocal "${FOLDER}/README.md" $0 $1
        GetFileTime "$INSTDIR\${path}" $2 $3
        StrCmp "$0 $1" "$2 $3" 0 +2
    !endif
    Delete "$INSTDIR\${path}"
!macroend

!macro MakeFolder path
    CreateDirectory "$INSTDIR\${path}"
!macroend

!macro TakeEmptyFolder path
    RMDir "$INSTDIR\${path}"
!macroend

Function RequireWritableFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(CannotWrite)"
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

Section "$(Programs)"
    SectionIn RO
    ; Only the earlier version knows which files it brought.
    ReadRegStr $9 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $9 != ""
    ${AndIf} ${FileExists} "$9\uninstall.exe"
        !insertmacro WaitUntilClosed $9
        ExecWait '"$9\uninstall.exe" /S _?=$9'
        Delete "$9\uninstall.exe"
        RMDir $9
    ${EndIf}
    !insertmacro WaitUntilClosed $INSTDIR

    SetOutPath $INSTDIR
    !insertmacro EachFolder MakeFolder
    !insertmacro EachFile Put
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Welkin.lnk" "${STUDIO}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Welkin
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${STUDIO}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; It joins the list, and takes no suffix from the program that opens it now.
Section "$(OpenWith)"
    WriteRegStr HKCU "${CLASSES}\Welkin.File" "" "$(FileKind)"
    WriteRegStr HKCU "${CLASSES}\Welkin.File\DefaultIcon" "" "${STUDIO},0"
    WriteRegStr HKCU "${CLASSES}\Welkin.File\shell\open\command" "" '"${STUDIO}" "%1"'
    !insertmacro EachSuffix Offer
    WriteRegStr HKCU "${CLASSES}\.welkin" "" Welkin.File
    !insertmacro TellExplorer
SectionEnd

Section "$(OnPath)"
    Call AddToUserPath
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    Call un.TakeFromUserPath
    ReadRegStr $0 HKCU "${CLASSES}\.welkin" ""
    ${If} $0 == Welkin.File
        DeleteRegValue HKCU "${CLASSES}\.welkin" ""
    ${EndIf}
    !insertmacro EachSuffix Withdraw
    DeleteRegKey HKCU "${CLASSES}\Welkin.File"
    !insertmacro TellExplorer
    Delete "$SMPROGRAMS\Welkin.lnk"

    !insertmacro EachFile Take
    Delete "$INSTDIR\uninstall.exe"
    !insertmacro EachFolder TakeEmptyFolder
    RMDir $INSTDIR
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
