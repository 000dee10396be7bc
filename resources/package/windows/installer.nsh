; What the installer adds to CPack's script. It installs for the current user alone, and so needs no administrator.
Target amd64-unicode
!include LogicLib.nsh
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Rebalance Lab"

; Windows does not let a running program be written to, so its files could be neither replaced nor removed.
!macro WaitUntilClosed program
    ${Do}
        ClearErrors
        ${If} ${FileExists} "$INSTDIR\${program}"
            FileOpen $0 "$INSTDIR\${program}" a
        ${EndIf}
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Please close Rebalance Lab first.$\n请先关闭 Rebalance Lab。" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro Prepare
    ; For an administrator, CPack would choose the Start menu and the registry of all users.
    SetShellVarContext current
    !insertmacro WaitUntilClosed rebalance-lab.exe
    !insertmacro WaitUntilClosed rebalance-lab.com
!macroend

; These sections run first.
Section "-prepare"
    !insertmacro Prepare
SectionEnd
Section "un.prepare"
    !insertmacro Prepare
SectionEnd
