<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rackwright-project">
    <comment>Rackwright project</comment>
    <comment xml:lang="de">Rackwright-Projekt</comment>
    <comment xml:lang="ja">Rackwright プロジェクト</comment>
    <comment xml:lang="zh_CN">Rackwright 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.rackwright.Rackwright"/>
    <glob pattern="*.rackwright"/>
  </mime-type>
</mime-info>
