; Inno Setup 6.3 or later. build.py compiles this and gives it Version.

[Setup]
AppId=LSE Studio
AppName=LSE Studio
AppVersion={#Version}
DefaultDirName={autopf}\LSE Studio
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
MinVersion=10.0.17763
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={app}\LSE Studio.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An upgrade must not mix two versions' libraries.
Type: filesandordirs; Name: "{app}\_internal"; Check: FileExists(ExpandConstant('{app}\LSE Studio.exe'))

[Files]
Source: "..\..\dist\lse-studio\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\LSE Studio"; Filename: "{app}\LSE Studio.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.lse"; ValueType: string; ValueData: "LSEStudio.Project"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\LSEStudio.Project"; ValueType: string; ValueData: "LSE Studio project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\LSEStudio.Project\DefaultIcon"; ValueType: string; ValueData: "{app}\LSE Studio.exe,0"
Root: HKA; Subkey: "Software\Classes\LSEStudio.Project\shell\open\command"; ValueType: string; ValueData: """{app}\LSE Studio.exe"" ""%1"""

[Run]
Filename: "{app}\LSE Studio.exe"; Description: "Open LSE Studio"; Flags: nowait postinstall skipifsilent
