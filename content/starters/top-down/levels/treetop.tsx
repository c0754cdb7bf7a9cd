<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="treetop" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <properties>
  <property name="palette" value="#d0f088, #70c050, #287058, #202038"/>
 </properties>
 <image source="../art/treetop.png" width="32" height="16"/>
</tileset>
