<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../art/tiles/props.png" width="128" height="48"/>
 <tile id="0" type="one-way"/>
 <tile id="15" type="ladder"/>
 <tile id="16" type="hazard"/>
 <tile id="26" type="breakable"/>
 <tile id="32" type="one-way"/>
 <tile id="33" type="one-way"/>
 <tile id="34" type="one-way"/>
 <tile id="35" type="lock"/>
 <tile id="36" type="lock"/>
 <tile id="51" type="lock"/>
 <tile id="52" type="lock"/>
 <tile id="67" type="lock"/>
 <tile id="68" type="lock"/>
 <tile id="83" type="lock"/>
 <tile id="84" type="lock"/>
</tileset>
