<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.mortise.workbench.feature" label="Mortise Workbench" version="0.1.0.qualifier" provider-name="Mortise">
  <description>The parts of Eclipse that the stand-alone application brings along.</description>
  <plugin id="org.eclipse.ui.forms" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.security" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.security.ui" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
  <plugin id="wrapped.batik-util" version="0.0.0"/>
  <plugin id="wrapped.batik-i18n" version="0.0.0"/>
  <plugin id="wrapped.batik-constants" version="0.0.0"/>
  <plugin id="wrapped.xmlgraphics-commons" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
  <plugin id="slf4j.simple" version="0.0.0"/>
</feature>
