<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pixel-raiders-pack">
    <comment>Pixel Raiders pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.raiders"/>
  </mime-type>
</mime-info>
