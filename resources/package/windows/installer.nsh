; What the installer adds to CPack's script. It installs for the current user alone, and so needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Rebalance Lab"

; For an administrator, CPack would choose the Start menu and the registry of all users. These sections run first.
Section "-current user"
    SetShellVarContext current
SectionEnd
Section "un.current user"
    SetShellVarContext current
SectionEnd
