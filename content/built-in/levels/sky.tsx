<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sky" tilewidth="8" tileheight="8" tilecount="48" columns="16">
 <image source="../art/tiles/sky.png" width="128" height="24"/>
</tileset>
