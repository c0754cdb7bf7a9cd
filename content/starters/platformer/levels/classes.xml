<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes of game.tiled-project, for Tiled 1.8 and earlier to import in its Object Types Editor. -->
<objecttypes>
 <objecttype name="solid" color="#a0a0a4"/>
 <objecttype name="one-way" color="#a0a0a4"/>
 <objecttype name="ladder" color="#a0a0a4"/>
 <objecttype name="hazard" color="#a0a0a4"/>
 <objecttype name="breakable" color="#a0a0a4"/>
 <objecttype name="lock" color="#a0a0a4"/>
 <objecttype name="slope-up" color="#a0a0a4"/>
 <objecttype name="slope-down" color="#a0a0a4"/>
 <objecttype name="slope-up-low" color="#a0a0a4"/>
 <objecttype name="slope-up-high" color="#a0a0a4"/>
 <objecttype name="slope-down-high" color="#a0a0a4"/>
 <objecttype name="slope-down-low" color="#a0a0a4"/>
 <objecttype name="water" color="#a0a0a4"/>
 <objecttype name="ice" color="#a0a0a4"/>
 <objecttype name="conveyor-left" color="#a0a0a4"/>
 <objecttype name="conveyor-right" color="#a0a0a4"/>
 <objecttype name="crumbling" color="#a0a0a4"/>
 <objecttype name="hero" color="#2060ff">
  <property name="facing" type="string" propertytype="facing" default="right"/>
 </objecttype>
 <objecttype name="exit" color="#a040ff">
  <property name="ending" type="bool" default="false"/>
  <property name="level" type="string" default=""/>
  <property name="to" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#a040ff">
  <property name="level" type="string" default=""/>
  <property name="locked" type="bool" default="false"/>
  <property name="on" type="string" default=""/>
  <property name="to" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#a040ff">
  <property name="save" type="bool" default="false"/>
 </objecttype>
 <objecttype name="sign" color="#a040ff">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="zone" color="#a040ff">
  <property name="if" type="string" default=""/>
  <property name="on_hit" type="string" default=""/>
  <property name="on_touch" type="string" default=""/>
  <property name="on_use" type="string" default=""/>
  <property name="once" type="bool" default="false"/>
 </objecttype>
 <objecttype name="beetle" color="#e02020">
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="health" type="string" default=""/>
  <property name="speed" type="string" default=""/>
 </objecttype>
 <objecttype name="frog" color="#e02020">
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="health" type="string" default=""/>
  <property name="speed" type="string" default=""/>
 </objecttype>
 <objecttype name="crow" color="#e02020">
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="health" type="string" default=""/>
  <property name="speed" type="string" default=""/>
  <property name="range" type="string" default=""/>
 </objecttype>
 <objecttype name="coin" color="#e0a000">
  <property name="amount" type="string" default=""/>
 </objecttype>
 <objecttype name="heart" color="#e0a000">
  <property name="amount" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#e0a000"/>
 <objecttype name="raft" color="#00a0a0">
  <property name="speed" type="string" default=""/>
  <property name="travel" type="string" default=""/>
 </objecttype>
 <objecttype name="spring" color="#00a0a0">
  <property name="height" type="string" default=""/>
 </objecttype>
 <objecttype name="spawner" color="#a040ff">
  <property name="actor" type="string" default=""/>
  <property name="count" type="string" default=""/>
  <property name="if" type="string" default=""/>
  <property name="interval" type="string" default=""/>
  <property name="on_defeat" type="string" default=""/>
  <property name="once" type="bool" default="false"/>
  <property name="pause" type="string" default=""/>
  <property name="wave" type="string" default=""/>
 </objecttype>
</objecttypes>
