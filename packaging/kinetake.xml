<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kinetake-scene">
    <comment>Kinetake scene</comment>
    <comment xml:lang="zh_CN">Kinetake 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="kinetake"/>
    <glob pattern="*.kinetake"/>
  </mime-type>
  <mime-type type="application/x-kinetake-take">
    <comment>Kinetake take</comment>
    <comment xml:lang="zh_CN">Kinetake 录制</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="kinetake"/>
    <glob pattern="*.take"/>
  </mime-type>
</mime-info>
