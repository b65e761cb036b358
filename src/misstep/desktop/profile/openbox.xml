<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <placement><policy>Smart</policy><center>yes</center></placement>
  <theme>
    <name>Slate</name>
    <titleLayout>LIMC</titleLayout>
    <animateIconify>no</animateIconify>
    <font place="ActiveWindow"><name>Liberation Sans</name><size>11</size><weight>bold</weight></font>
    <font place="InactiveWindow"><name>Liberation Sans</name><size>11</size><weight>bold</weight></font>
  </theme>
  <desktops><number>1</number></desktops>
  <margins><left>64</left></margins>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-F10"><action name="ToggleMaximize"/></keybind>
    <keybind key="W-Up"><action name="Maximize"/></keybind>
    <keybind key="W-d"><action name="ToggleShowDesktop"/></keybind>
    <keybind key="A-Tab"><action name="NextWindow"/></keybind>
    <keybind key="A-S-Tab"><action name="PreviousWindow"/></keybind>
    <keybind key="C-A-t"><action name="Execute"><command>xterm</command></action></keybind>
  </keyboard>
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
      <mousebind button="Left" action="DoubleClick"><action name="ToggleMaximize"/></mousebind>
    </context>
    <!-- No Client context: for one, Openbox freezes the pointer at each press and replays it, and GTK then loses some
         second presses of a double click. Display.focus_under_pointer gives the focus instead. -->
    <context name="Top Left Right Bottom TLCorner TRCorner BLCorner BRCorner">
      <mousebind button="Left" action="Drag"><action name="Resize"/></mousebind>
    </context>
    <context name="Iconify"><mousebind button="Left" action="Click"><action name="Iconify"/></mousebind></context>
    <context name="Maximize"><mousebind button="Left" action="Click"><action name="ToggleMaximize"/></mousebind></context>
    <context name="Close"><mousebind button="Left" action="Click"><action name="Close"/></mousebind></context>
  </mouse>
  <applications>
    <application class="*"><focus>yes</focus></application>
    <application role="browser"><maximized>yes</maximized></application>
    <application name="libreoffice" type="normal"><maximized>yes</maximized></application>
    <application name="soffice" type="normal"><maximized>yes</maximized></application>
    <application class="Mousepad" type="normal"><size><width>1200</width><height>800</height></size></application>
  </applications>
</openbox_config>
