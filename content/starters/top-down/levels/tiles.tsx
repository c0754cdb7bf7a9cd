<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="../art/tiles.png" width="128" height="48"/>
 <tile id="6" type="hazard"/>
 <tile id="7" type="breakable"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="lock"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
</tileset>
