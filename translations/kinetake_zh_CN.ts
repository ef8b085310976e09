<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>物体(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>AddBodyTool</name>
    <message>
        <source>Let go to launch it. Esc cancels.</source>
        <translation>松开即可发射。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click for a circular orbit, or drag to set the velocity. Shift makes a star.</source>
        <translation>单击得到圆轨道，拖动可设定速度。按住 Shift 则添加恒星。</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>恒星系统</translation>
    </message>
    <message>
        <source>star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Add a Body</source>
        <translation>添加天体</translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
</context>
<context>
    <name>BobTool</name>
    <message>
        <source>Let go, and it starts from rest. Esc cancels the drag.</source>
        <translation>松开后从静止开始摆动。按 Esc 取消拖动。</translation>
    </message>
    <message>
        <source>Drag the bob along its arc.</source>
        <translation>沿圆弧拖动摆球。</translation>
    </message>
    <message>
        <source>Drag Bob</source>
        <translation>拖动摆球</translation>
    </message>
</context>
<context>
    <name>BodyTool</name>
    <message>
        <source>Click to see its orbit.</source>
        <translation>单击查看其轨道。</translation>
    </message>
    <message>
        <source>Let go while moving to throw it. Esc cancels.</source>
        <translation>在移动中松开即可抛出。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click to see its orbit, or drag to move where it starts.</source>
        <translation>单击查看其轨道，拖动可改变初始位置。</translation>
    </message>
    <message>
        <source>Click to see its orbit, or drag it: the take records that.</source>
        <translation>单击查看其轨道，也可拖动它，拖动过程会被录制下来。</translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation>拖动 %1</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>天体 %1</translation>
    </message>
</context>
<context>
    <name>BurnTool</name>
    <message>
        <source>Drag to set the burn. It snaps along the velocity, unless Ctrl is held.</source>
        <translation>拖动以设置点火。未按住 Ctrl 时会吸附到速度方向。</translation>
    </message>
    <message>
        <source>Change the Burn</source>
        <translation>更改点火</translation>
    </message>
</context>
<context>
    <name>ChannelText</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>到原点的距离</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Acceleration %1</source>
        <translation>加速度 %1</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>运动方向</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>peak %1</source>
        <comment>the count in a histogram&apos;s tallest column</comment>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the range of a chart&apos;s scale</comment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <comment>the share of elements that have a bar</comment>
        <translation>每 %1 个取 1 个</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a command, an example or an object</source>
        <translation>查找命令、示例或物体</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be used at the moment.</source>
        <translation>“%1”目前不可用。</translation>
    </message>
</context>
<context>
    <name>ConnectTool</name>
    <message>
        <source>Click the place of the joint: on a second body, or anywhere to hold it to the world.</source>
        <translation>单击关节的位置：点在第二个刚体上，或点在任意处以固定到世界。</translation>
    </message>
    <message>
        <source>Click the rigid body to be held.</source>
        <translation>单击要连接的刚体。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
</context>
<context>
    <name>ControlTool</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>“%1” is not the name of a key</source>
        <translation>“%1”不是按键名称</translation>
    </message>
</context>
<context>
    <name>CrossingTool</name>
    <message>
        <source>Vertices at a crossing: %1</source>
        <translation>处于交叉处的顶点：%1</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>A1</source>
        <translation>A1</translation>
    </message>
    <message>
        <source>A2</source>
        <translation>A2</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Ab</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>B1</source>
        <translation>B1</translation>
    </message>
    <message>
        <source>B2</source>
        <translation>B2</translation>
    </message>
    <message>
        <source>Ba</source>
        <translation>Ba</translation>
    </message>
    <message>
        <source>Bb</source>
        <translation>Bb</translation>
    </message>
    <message>
        <source>Ca</source>
        <translation>Ca</translation>
    </message>
    <message>
        <source>Cb</source>
        <translation>Cb</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水星</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>海王星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>天王星</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>asteroids</source>
        <translation>小行星</translation>
    </message>
    <message>
        <source>attractor</source>
        <translation>引力源</translation>
    </message>
    <message>
        <source>back</source>
        <translation>后片</translation>
    </message>
    <message>
        <source>ball 1</source>
        <translation>球 1</translation>
    </message>
    <message>
        <source>ball 2</source>
        <translation>球 2</translation>
    </message>
    <message>
        <source>ball 3</source>
        <translation>球 3</translation>
    </message>
    <message>
        <source>ball 4</source>
        <translation>球 4</translation>
    </message>
    <message>
        <source>ball 5</source>
        <translation>球 5</translation>
    </message>
    <message>
        <source>ball 6</source>
        <translation>球 6</translation>
    </message>
    <message>
        <source>ball 7</source>
        <translation>球 7</translation>
    </message>
    <message>
        <source>ball 8</source>
        <translation>球 8</translation>
    </message>
    <message>
        <source>ball 9</source>
        <translation>球 9</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>球群</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝星</translation>
    </message>
    <message>
        <source>bodice back</source>
        <translation>衣身后片</translation>
    </message>
    <message>
        <source>bodice front</source>
        <translation>衣身前片</translation>
    </message>
    <message>
        <source>bottom tier back gather</source>
        <translation>下层后片抽褶</translation>
    </message>
    <message>
        <source>bottom tier back</source>
        <translation>下层后片</translation>
    </message>
    <message>
        <source>bottom tier front gather</source>
        <translation>下层前片抽褶</translation>
    </message>
    <message>
        <source>bottom tier front</source>
        <translation>下层前片</translation>
    </message>
    <message>
        <source>bottom tier left</source>
        <translation>下层左侧缝</translation>
    </message>
    <message>
        <source>bottom tier right</source>
        <translation>下层右侧缝</translation>
    </message>
    <message>
        <source>breeze</source>
        <translation>微风</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>cepheid</source>
        <translation>造父变星</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>companion</source>
        <translation>伴星</translation>
    </message>
    <message>
        <source>cool discs</source>
        <translation>冷色圆盘</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>沙漠行星</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>连衣裙</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>气流</translation>
    </message>
    <message>
        <source>ember</source>
        <translation>余烬星</translation>
    </message>
    <message>
        <source>embers</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>equal masses</source>
        <translation>质量相等</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前片</translation>
    </message>
    <message>
        <source>galaxies</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>巨行星</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金色星</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>衣架</translation>
    </message>
    <message>
        <source>headwind</source>
        <translation>逆风</translation>
    </message>
    <message>
        <source>heavier attractor</source>
        <translation>加重引力源</translation>
    </message>
    <message>
        <source>heavier companion</source>
        <translation>加重伴星</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰行星</translation>
    </message>
    <message>
        <source>kick</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>纽结</translation>
    </message>
    <message>
        <source>large galaxy</source>
        <translation>大星系</translation>
    </message>
    <message>
        <source>leading trojan</source>
        <translation>前导特洛伊</translation>
    </message>
    <message>
        <source>left back armhole</source>
        <translation>左后袖窿</translation>
    </message>
    <message>
        <source>left front armhole</source>
        <translation>左前袖窿</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>左肩缝</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>左侧缝</translation>
    </message>
    <message>
        <source>left sleeve</source>
        <translation>左袖</translation>
    </message>
    <message>
        <source>left underarm</source>
        <translation>左袖底缝</translation>
    </message>
    <message>
        <source>less wind along X</source>
        <translation>减小 X 向风力</translation>
    </message>
    <message>
        <source>less wind along Y</source>
        <translation>减小 Y 向风力</translation>
    </message>
    <message>
        <source>less wind along Z</source>
        <translation>减小 Z 向风力</translation>
    </message>
    <message>
        <source>lighter attractor</source>
        <translation>减轻引力源</translation>
    </message>
    <message>
        <source>lighter companion</source>
        <translation>减轻伴星</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>mannequin</source>
        <translation>人台</translation>
    </message>
    <message>
        <source>middle tier back gather</source>
        <translation>中层后片抽褶</translation>
    </message>
    <message>
        <source>middle tier back</source>
        <translation>中层后片</translation>
    </message>
    <message>
        <source>middle tier front gather</source>
        <translation>中层前片抽褶</translation>
    </message>
    <message>
        <source>middle tier front</source>
        <translation>中层前片</translation>
    </message>
    <message>
        <source>middle tier left</source>
        <translation>中层左侧缝</translation>
    </message>
    <message>
        <source>middle tier right</source>
        <translation>中层右侧缝</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>more wind along X</source>
        <translation>增大 X 向风力</translation>
    </message>
    <message>
        <source>more wind along Y</source>
        <translation>增大 Y 向风力</translation>
    </message>
    <message>
        <source>more wind along Z</source>
        <translation>增大 Z 向风力</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>movers</source>
        <translation>运动体</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>海洋行星</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>旗杆</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>主星</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红星</translation>
    </message>
    <message>
        <source>repeller</source>
        <translation>排斥源</translation>
    </message>
    <message>
        <source>right back armhole</source>
        <translation>右后袖窿</translation>
    </message>
    <message>
        <source>right front armhole</source>
        <translation>右前袖窿</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>右肩缝</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>右侧缝</translation>
    </message>
    <message>
        <source>right sleeve</source>
        <translation>右袖</translation>
    </message>
    <message>
        <source>right underarm</source>
        <translation>右袖底缝</translation>
    </message>
    <message>
        <source>rosette</source>
        <translation>玫瑰线</translation>
    </message>
    <message>
        <source>runaway</source>
        <translation>逃逸星</translation>
    </message>
    <message>
        <source>sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>small galaxy</source>
        <translation>小星系</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>solar system</source>
        <translation>太阳系</translation>
    </message>
    <message>
        <source>source</source>
        <translation>烟源</translation>
    </message>
    <message>
        <source>sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>star 1</source>
        <translation>恒星 1</translation>
    </message>
    <message>
        <source>star 2</source>
        <translation>恒星 2</translation>
    </message>
    <message>
        <source>star 3</source>
        <translation>恒星 3</translation>
    </message>
    <message>
        <source>star 4</source>
        <translation>恒星 4</translation>
    </message>
    <message>
        <source>star 5</source>
        <translation>恒星 5</translation>
    </message>
    <message>
        <source>star 6</source>
        <translation>恒星 6</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>t-shirt</source>
        <translation>T恤</translation>
    </message>
    <message>
        <source>table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>top tier back gather</source>
        <translation>上层后片抽褶</translation>
    </message>
    <message>
        <source>top tier back</source>
        <translation>上层后片</translation>
    </message>
    <message>
        <source>top tier front gather</source>
        <translation>上层前片抽褶</translation>
    </message>
    <message>
        <source>top tier front</source>
        <translation>上层前片</translation>
    </message>
    <message>
        <source>top tier left</source>
        <translation>上层左侧缝</translation>
    </message>
    <message>
        <source>top tier right</source>
        <translation>上层右侧缝</translation>
    </message>
    <message>
        <source>trailing trojan</source>
        <translation>后随特洛伊</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>游走者</translation>
    </message>
    <message>
        <source>warm discs</source>
        <translation>暖色圆盘</translation>
    </message>
    <message>
        <source>weaver</source>
        <translation>穿梭者</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Both burns speed the craft up, yet it ends up slower. Select a burn and drag its arrow, or delete the second.</source>
        <translation>两次点火都使飞船加速，它最终却变慢了。选中一次点火并拖动其箭头，或删除第二次点火。</translation>
    </message>
    <message>
        <source>Drag the weight while it plays. Give it four times the mass: does the period double? Then add damping to the spring.</source>
        <translation>播放时拖动重物。把质量改为四倍：周期会加倍吗？再给弹簧加上阻尼。</translation>
    </message>
    <message>
        <source>Move the dominoes closer together: does the wave run faster? Drag one away while it plays.</source>
        <translation>把骨牌摆得更近：波会跑得更快吗？播放时拖走一块试试。</translation>
    </message>
    <message>
        <source>SMOKE</source>
        <translation>SMOKE</translation>
    </message>
    <message>
        <source>The ball gains speed at 5/7 g sin θ, and the cylinder at 2/3. Lower the block&apos;s friction until it wins. Does mass matter?</source>
        <translation>球的加速度是 5/7 g sin θ，圆柱是 2/3。降低滑块的摩擦，直到它获胜。质量有影响吗？</translation>
    </message>
    <message>
        <source>The blue one starts 0.05° higher. When do they part? Put a ruler between the lower bobs, and plot it with Log on.</source>
        <translation>蓝色的起点高 0.05°。它们何时分开？在两个下摆球之间放一把直尺，并用对数坐标绘图。</translation>
    </message>
    <message>
        <source>arrival</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>block</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>blue elbow</source>
        <translation>蓝色肘关节</translation>
    </message>
    <message>
        <source>blue lower</source>
        <translation>蓝色下摆</translation>
    </message>
    <message>
        <source>blue pivot</source>
        <translation>蓝色支点</translation>
    </message>
    <message>
        <source>blue source</source>
        <translation>蓝色烟源</translation>
    </message>
    <message>
        <source>blue upper</source>
        <translation>蓝色上摆</translation>
    </message>
    <message>
        <source>brighter</source>
        <translation>调亮</translation>
    </message>
    <message>
        <source>craft</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>母球</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>departure</source>
        <translation>出发</translation>
    </message>
    <message>
        <source>dimmer</source>
        <translation>调暗</translation>
    </message>
    <message>
        <source>domino 1</source>
        <translation>骨牌 1</translation>
    </message>
    <message>
        <source>domino 10</source>
        <translation>骨牌 10</translation>
    </message>
    <message>
        <source>domino 11</source>
        <translation>骨牌 11</translation>
    </message>
    <message>
        <source>domino 12</source>
        <translation>骨牌 12</translation>
    </message>
    <message>
        <source>domino 13</source>
        <translation>骨牌 13</translation>
    </message>
    <message>
        <source>domino 14</source>
        <translation>骨牌 14</translation>
    </message>
    <message>
        <source>domino 15</source>
        <translation>骨牌 15</translation>
    </message>
    <message>
        <source>domino 16</source>
        <translation>骨牌 16</translation>
    </message>
    <message>
        <source>domino 17</source>
        <translation>骨牌 17</translation>
    </message>
    <message>
        <source>domino 18</source>
        <translation>骨牌 18</translation>
    </message>
    <message>
        <source>domino 19</source>
        <translation>骨牌 19</translation>
    </message>
    <message>
        <source>domino 2</source>
        <translation>骨牌 2</translation>
    </message>
    <message>
        <source>domino 20</source>
        <translation>骨牌 20</translation>
    </message>
    <message>
        <source>domino 21</source>
        <translation>骨牌 21</translation>
    </message>
    <message>
        <source>domino 22</source>
        <translation>骨牌 22</translation>
    </message>
    <message>
        <source>domino 23</source>
        <translation>骨牌 23</translation>
    </message>
    <message>
        <source>domino 24</source>
        <translation>骨牌 24</translation>
    </message>
    <message>
        <source>domino 25</source>
        <translation>骨牌 25</translation>
    </message>
    <message>
        <source>domino 26</source>
        <translation>骨牌 26</translation>
    </message>
    <message>
        <source>domino 27</source>
        <translation>骨牌 27</translation>
    </message>
    <message>
        <source>domino 28</source>
        <translation>骨牌 28</translation>
    </message>
    <message>
        <source>domino 3</source>
        <translation>骨牌 3</translation>
    </message>
    <message>
        <source>domino 4</source>
        <translation>骨牌 4</translation>
    </message>
    <message>
        <source>domino 5</source>
        <translation>骨牌 5</translation>
    </message>
    <message>
        <source>domino 6</source>
        <translation>骨牌 6</translation>
    </message>
    <message>
        <source>domino 7</source>
        <translation>骨牌 7</translation>
    </message>
    <message>
        <source>domino 8</source>
        <translation>骨牌 8</translation>
    </message>
    <message>
        <source>domino 9</source>
        <translation>骨牌 9</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>left source</source>
        <translation>左烟源</translation>
    </message>
    <message>
        <source>log 1</source>
        <translation>木柴 1</translation>
    </message>
    <message>
        <source>log 2</source>
        <translation>木柴 2</translation>
    </message>
    <message>
        <source>log 3</source>
        <translation>木柴 3</translation>
    </message>
    <message>
        <source>log 4</source>
        <translation>木柴 4</translation>
    </message>
    <message>
        <source>log 5</source>
        <translation>木柴 5</translation>
    </message>
    <message>
        <source>marble</source>
        <translation>弹珠</translation>
    </message>
    <message>
        <source>new balls</source>
        <translation>换一批球</translation>
    </message>
    <message>
        <source>orange elbow</source>
        <translation>橙色肘关节</translation>
    </message>
    <message>
        <source>orange lower</source>
        <translation>橙色下摆</translation>
    </message>
    <message>
        <source>orange pivot</source>
        <translation>橙色支点</translation>
    </message>
    <message>
        <source>orange source</source>
        <translation>橙色烟源</translation>
    </message>
    <message>
        <source>orange upper</source>
        <translation>橙色上摆</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>right source</source>
        <translation>右烟源</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>star 10</source>
        <translation>恒星 10</translation>
    </message>
    <message>
        <source>star 7</source>
        <translation>恒星 7</translation>
    </message>
    <message>
        <source>star 8</source>
        <translation>恒星 8</translation>
    </message>
    <message>
        <source>star 9</source>
        <translation>恒星 9</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重物</translation>
    </message>
    <message>
        <source>what to try</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>word</source>
        <translation>文字</translation>
    </message>
</context>
<context>
    <name>GlyphTool</name>
    <message>
        <source>Click to select it, or drag to move it.</source>
        <translation>单击以选择，拖动以移动。</translation>
    </message>
</context>
<context>
    <name>GrabTool</name>
    <message>
        <source>Drag to pull the cloth, or click to select it.</source>
        <translation>拖动以拉扯布料，单击以选择。</translation>
    </message>
    <message>
        <source>Drag cloth</source>
        <translation>拖动布料</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Recording the drag. P pins the cloth here, and Esc cancels.</source>
        <translation>正在录制拖动。按 P 将布料钉固在此处，按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>HandleTool</name>
    <message>
        <source>%1: drag to change it. Esc cancels.</source>
        <translation>%1：拖动以更改。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>HoldTool</name>
    <message>
        <source>Let go while moving to throw it. Esc cancels.</source>
        <translation>在移动中松开即可抛出。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click to select it, or drag to move where it starts.</source>
        <translation>单击以选中，或拖动以改变其初始位置。</translation>
    </message>
    <message>
        <source>Drag to carry or throw it: the take records that.</source>
        <translation>拖动以搬运或抛出：镜次会记录这一操作。</translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation>拖动 %1</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>拖动</translation>
    </message>
</context>
<context>
    <name>Manoeuvres</name>
    <message>
        <source>Add a Burn</source>
        <translation>添加点火</translation>
    </message>
    <message>
        <source>Make This Orbit Circular</source>
        <translation>使此轨道变圆</translation>
    </message>
    <message>
        <source>Make It Circular at the Apocentre</source>
        <translation>在远拱点使其变圆</translation>
    </message>
    <message>
        <source>Add a Moon</source>
        <translation>添加卫星</translation>
    </message>
    <message>
        <source>burn</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>The planet was made smaller, since a moon outside it could not have stayed bound.</source>
        <translation>行星已缩小，否则在其外部的卫星无法保持束缚。</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册（英文）</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>MarkerTool</name>
    <message>
        <source>Click to select it, or drag to move it.</source>
        <translation>单击以选择，拖动以移动。</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click both ends. An end on a body follows it.</source>
        <translation>单击两个端点。位于物体上的端点会跟随它。</translation>
    </message>
    <message>
        <source>Click one arm, the vertex and the other arm. A point on a body follows it.</source>
        <translation>依次单击一条边、顶点和另一条边。位于物体上的点会跟随它。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
</context>
<context>
    <name>MeshDefectTool</name>
    <message>
        <source>Joins the vertices on each side of the open seams, so that the panels hold together.</source>
        <translation>合并开放接缝两侧的顶点，使各裁片连在一起。</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>焊接</translation>
    </message>
    <message>
        <source>Looking at the mesh…</source>
        <translation>正在检查网格…</translation>
    </message>
    <message>
        <source>This mesh has no defects.</source>
        <translation>此网格没有缺陷。</translation>
    </message>
    <message>
        <source>Weld within %1 mm</source>
        <translation>焊接 %1 mm 以内的顶点</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>it already exists</source>
        <translation>它已存在</translation>
    </message>
    <message>
        <source>give either --frame, or --first and --last</source>
        <translation>请指定 --frame，或者指定 --first 和 --last，二者择一</translation>
    </message>
    <message>
        <source>%1 is unfinished: it ends at frame %2</source>
        <translation>%1 尚未完成：它止于第 %2 帧</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有物体“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;; the nearest command is &quot;%2&quot;</source>
        <translation>没有命令或文件“%1”；最接近的命令是“%2”</translation>
    </message>
    <message>
        <source>there is no display for the window; &quot;kinetake --help&quot; lists the commands that need none</source>
        <translation>没有可用于打开窗口的显示环境；“kinetake --help”会列出无需显示环境的命令</translation>
    </message>
    <message>
        <source>the window can&apos;t be started: %1</source>
        <translation>无法启动窗口：%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>standard output can&apos;t be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 1280x720</source>
        <translation>“%1”不是形如 1280x720 的尺寸</translation>
    </message>
    <message>
        <source>there is no camera &quot;%1&quot;; the scene has none</source>
        <translation>没有摄像机“%1”；场景中没有任何摄像机</translation>
    </message>
    <message>
        <source>there is no camera &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有摄像机“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>a take&apos;s name must end in .take</source>
        <translation>镜次文件的名称必须以 .take 结尾</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>it exists already; --force replaces it, and --resume continues it</source>
        <translation>它已存在；用 --force 可替换，用 --resume 可续录</translation>
    </message>
    <message>
        <source>it was recorded from another scene, which differs from frame %1 on; --force replaces it</source>
        <translation>它录自另一个场景，从第 %1 帧起有所不同；用 --force 可替换</translation>
    </message>
    <message>
        <source>it has %1 frames, and this duration only %2; --force replaces it</source>
        <translation>它有 %1 帧，而此时长只有 %2 帧；用 --force 可替换</translation>
    </message>
    <message>
        <source>stopped on request; %1 holds %2 frames, and --resume continues it</source>
        <translation>已按要求停止；%1 存有 %2 帧，用 --resume 可续录</translation>
    </message>
    <message>
        <source>%1; %2 holds the %3 frames before that</source>
        <translation>%1；%2 存有此前的 %3 帧</translation>
    </message>
    <message>
        <source>it can&apos;t be started (%1)</source>
        <translation>无法启动（%1）</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>--partition, --time and --memory need --backend slurm</source>
        <translation>--partition、--time 和 --memory 须与 --backend slurm 一起使用</translation>
    </message>
    <message>
        <source>--backend slurm needs Slurm&apos;s sbatch, from the package slurm-client</source>
        <translation>--backend slurm 需要 Slurm 的 sbatch，它由软件包 slurm-client 提供</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 of %2 runs failed</source>
        <translation>%2 次运行中有 %1 次失败</translation>
    </message>
    <message>
        <source>a sweep needs at least one --vary</source>
        <translation>参数扫描至少需要一个 --vary</translation>
    </message>
    <message>
        <source>it is varied twice</source>
        <translation>它被重复指定为扫描参数</translation>
    </message>
    <message>
        <source>a sweep has at most %1 runs</source>
        <translation>一次参数扫描最多包含 %1 次运行</translation>
    </message>
    <message>
        <source>it can&apos;t be written (%1)</source>
        <translation>无法写入（%1）</translation>
    </message>
    <message>
        <source>the take stops short of its scene&apos;s duration</source>
        <translation>镜次未达到其场景的时长</translation>
    </message>
    <message>
        <source>nothing is recorded for &quot;%1&quot;</source>
        <translation>没有录下“%1”的任何数据</translation>
    </message>
    <message>
        <source>there is no type &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有类型“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>the stored data is damaged</source>
        <translation>存储的数据已损坏</translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation>已按要求停止</translation>
    </message>
    <message>
        <source>the project has no file yet</source>
        <translation>项目尚未保存为文件</translation>
    </message>
    <message>
        <source>a project&apos;s name can&apos;t end in .take</source>
        <translation>项目名称不能以 .take 结尾</translation>
    </message>
    <message>
        <source>there is no such take</source>
        <translation>该镜次不存在</translation>
    </message>
    <message>
        <source>%1 is damaged; its first %2 frames survive</source>
        <translation>%1 已损坏；其前 %2 帧仍然完好</translation>
    </message>
    <message>
        <source>nothing is recorded yet; play the scene first</source>
        <translation>尚未录制任何内容；请先播放场景</translation>
    </message>
    <message>
        <source>this take can&apos;t be changed from here</source>
        <translation>无法在这里更改此镜次</translation>
    </message>
    <message>
        <source>there is nowhere to record: %1</source>
        <translation>没有可存放录制的位置：%1</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written, so new takes last only until the project is closed; save it elsewhere to keep them</source>
        <translation>无法写入 %1，新的镜次只能保留到项目关闭为止；如需保留，请将项目另存到别处</translation>
    </message>
    <message>
        <source>the edit changes frame %1, which is already computed</source>
        <translation>此编辑会改变已算好的第 %1 帧</translation>
    </message>
    <message>
        <source>there is no part &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有部件“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>Faces with no area: %1</source>
        <translation>面积为零的面：%1</translation>
    </message>
    <message>
        <source>They carry no fabric. Welding often removes them.</source>
        <translation>这些面上没有面料。焊接通常能将其去除。</translation>
    </message>
    <message>
        <source>Very thin faces: %1</source>
        <translation>过于狭长的面：%1</translation>
    </message>
    <message>
        <source>Cloth is stiffer around faces with an angle under 5°. Even triangles drape best.</source>
        <translation>在内角小于 5° 的面附近，布料会偏硬。三角形越均匀，悬垂效果越好。</translation>
    </message>
    <message>
        <source>Repeated faces: %1</source>
        <translation>重复的面：%1</translation>
    </message>
    <message>
        <source>The same face is there twice, as in a double-sided export. Export a single side.</source>
        <translation>同一个面出现了两次，常见于双面导出。请只导出单面。</translation>
    </message>
    <message>
        <source>Edges with more than two faces: %1</source>
        <translation>连接两个以上面的边：%1</translation>
    </message>
    <message>
        <source>This is right for a sewn-on pocket or flap, but is often a stray face.</source>
        <translation>对缝上去的口袋或袋盖来说这很正常，但也常常是多余的面。</translation>
    </message>
    <message>
        <source>Edges between faces that point opposite ways: %1</source>
        <translation>两侧面朝向相反的边：%1</translation>
    </message>
    <message>
        <source>Shading may show a crease there. Recalculate the normals in your modelling program.</source>
        <translation>着色时此处可能出现折痕。请在建模软件中重新计算法向。</translation>
    </message>
    <message>
        <source>Loose pieces: %1</source>
        <translation>松散块：%1</translation>
    </message>
    <message>
        <source>Nothing joins them to the largest piece, so they fall unless they are welded, stitched or pinned.</source>
        <translation>它们与最大的一块不相连，若不焊接、缝合或钉固就会掉落。</translation>
    </message>
    <message>
        <source>Vertices on open seams: %1</source>
        <translation>开放接缝上的顶点：%1</translation>
    </message>
    <message>
        <source>They lie on other vertices without being joined to them. Weld them, or the seams will open.</source>
        <translation>它们与其他顶点重合，却没有连在一起。请将其焊接，否则接缝会裂开。</translation>
    </message>
    <message>
        <source>Pairs of faces that cross at rest: %1</source>
        <translation>静止时相交的面：%1 对</translation>
    </message>
    <message>
        <source>Cloth that starts tangled may stay so. Move the layers apart in your modelling program.</source>
        <translation>一开始就穿插的布料可能始终无法分开。请在建模软件中将各层移开。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translation>已略去一张纹理：%1</translation>
    </message>
    <message>
        <source>there are more than %1 vertices</source>
        <translation>顶点超过 %1 个</translation>
    </message>
    <message>
        <source>there are more than %1 triangles</source>
        <translation>三角形超过 %1 个</translation>
    </message>
    <message>
        <source>a vertex is not at a finite position</source>
        <translation>有顶点的位置不是有限值</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it can&apos;t be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>it has no faces; export a surface, not only points or lines</source>
        <translation>它没有面；请导出表面，而不只是点或线</translation>
    </message>
    <message>
        <source>materials are left out: %1</source>
        <translation>已略去材质：%1</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>它是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>%1 has a table already</source>
        <translation>%1 已有表格</translation>
    </message>
    <message>
        <source>no more than %1 rows can become objects</source>
        <translation>最多只能将 %1 行转为物体</translation>
    </message>
    <message>
        <source>there is no example &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有示例“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>Point cache</source>
        <translation>点缓存</translation>
    </message>
    <message>
        <source>Moves the vertices of your original mesh, through a Mesh Cache modifier in Blender.</source>
        <translation>通过 Blender 的网格缓存修改器，驱动原始网格的顶点。</translation>
    </message>
    <message>
        <source>Animated glTF</source>
        <translation>glTF 动画</translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation>OBJ 网格</translation>
    </message>
    <message>
        <source>OpenVDB volume</source>
        <translation>OpenVDB 体积</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>A row for each element in each frame, for spreadsheets and notebooks.</source>
        <translation>每帧的每个元素各占一行，适用于电子表格和计算笔记本。</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an extension to export to; use one of %2</source>
        <translation>“%1”不是可导出的扩展名；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>a %1 file can&apos;t hold &quot;%2&quot;; use one of %3</source>
        <translation>%1 文件无法保存“%2”；请使用以下之一：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is recorded as part of &quot;%2&quot;; export that</source>
        <translation>“%1”是作为“%2”的一部分录制的；请导出后者</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes its size in frame %2</source>
        <translation>“%1”的大小在第 %2 帧发生了变化</translation>
    </message>
    <message>
        <source>there is nothing to export</source>
        <translation>没有可导出的内容</translation>
    </message>
    <message>
        <source>there is no frame %1; the take has frames 0 to %2</source>
        <translation>没有第 %1 帧；此镜次只有第 0 至 %2 帧</translation>
    </message>
    <message>
        <source>the first frame, %1, is after the last, %2</source>
        <translation>起始帧 %1 晚于结束帧 %2</translation>
    </message>
    <message>
        <source>a %1 file holds one frame; put #### in its name for a sequence</source>
        <translation>%1 文件只能保存一帧；要导出序列，请在文件名中加入 ####</translation>
    </message>
    <message>
        <source>a glTF file holds at most 4 GiB and %1 frames; export fewer, or a point cache</source>
        <translation>glTF 文件最多容纳 4 GiB、%1 帧；请减少帧数，或导出为点缓存</translation>
    </message>
    <message>
        <source>the glTF description outgrew the room left for it</source>
        <translation>glTF 描述超出了为其预留的空间</translation>
    </message>
    <message>
        <source>OpenVDB failed (%1)</source>
        <translation>OpenVDB 出错（%1）</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>该文件不存在</translation>
    </message>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation>UTF-16 文本已损坏或被截断</translation>
    </message>
    <message>
        <source>this is not text, or it is damaged; save it as UTF-8 text</source>
        <translation>这不是文本，或者已损坏；请将其保存为 UTF-8 文本</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled; in a path, &quot;/&quot; works too</source>
        <translation>文本中的反斜杠必须写两次；路径中也可以使用“/”</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>这不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation>值超过 %1 个</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>括号嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>there are more than %1 materials</source>
        <translation>材质超过 %1 个</translation>
    </message>
    <message>
        <source>a mesh must be an OBJ, glTF, FBX, PLY, STL or DAE file</source>
        <translation>网格必须是 OBJ、glTF、FBX、PLY、STL 或 DAE 文件</translation>
    </message>
    <message>
        <source>there are more than %1 parts</source>
        <translation>部件超过 %1 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a statement of an OBJ file</source>
        <translation>“%1”不是 OBJ 文件的语句</translation>
    </message>
    <message>
        <source>&quot;%1&quot; statements are not read</source>
        <translation>不会读取“%1”语句</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 不是有限值</translation>
    </message>
    <message>
        <source>%1 is too large for a coordinate</source>
        <translation>%1 太大，不能用作坐标</translation>
    </message>
    <message>
        <source>a vertex needs 3 coordinates, but this one has %1</source>
        <translation>顶点需要 3 个坐标，而此顶点有 %1 个</translation>
    </message>
    <message>
        <source>there are more than %1 texture coordinates</source>
        <translation>纹理坐标超过 %1 个</translation>
    </message>
    <message>
        <source>the face uses vertex %1, but the vertices are numbered from 1 to %2</source>
        <translation>此面使用了顶点 %1，但顶点编号的范围是 1 到 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a vertex number</source>
        <translation>“%1”不是顶点编号</translation>
    </message>
    <message>
        <source>the face has more than %1 corners</source>
        <translation>此面的顶点超过 %1 个</translation>
    </message>
    <message>
        <source>a face needs 3 corners, but this one has %1</source>
        <translation>面至少需要 3 个顶点，而此面只有 %1 个</translation>
    </message>
    <message>
        <source>its faces are too intricate; export them as triangles</source>
        <translation>它的面过于复杂；请导出为三角形</translation>
    </message>
    <message>
        <source>some texture coordinates are missing or are not numbers</source>
        <translation>部分纹理坐标缺失或不是数字</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>three numbers, [x, y, z]</source>
        <translation>三个数字 [x, y, z]</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a colour, [red, green, blue] from 0 to 1 or &quot;#rrggbb&quot;</source>
        <translation>颜色，即取值 0 到 1 的 [红, 绿, 蓝] 或 &quot;#rrggbb&quot;</translation>
    </message>
    <message>
        <source>a vertex number from 0</source>
        <translation>从 0 起算的顶点编号</translation>
    </message>
    <message>
        <source>a list of pairs of vertex numbers</source>
        <translation>顶点编号对的列表</translation>
    </message>
    <message>
        <source>a pair of vertex numbers, [a, b]</source>
        <translation>一对顶点编号 [a, b]</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>one number or three</source>
        <translation>一个或三个数字</translation>
    </message>
    <message>
        <source>a list of vertex numbers</source>
        <translation>顶点编号的列表</translation>
    </message>
    <message>
        <source>a list of points</source>
        <translation>点的列表</translation>
    </message>
    <message>
        <source>a name or a list of names</source>
        <translation>名称或名称的列表</translation>
    </message>
    <message>
        <source>a key, [time, value] or [time, value, ease]</source>
        <translation>关键帧，即 [时间, 值] 或 [时间, 值, 缓动]</translation>
    </message>
    <message>
        <source>a time in seconds</source>
        <translation>以秒为单位的时间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a choice; the nearest is &quot;%2&quot;</source>
        <translation>“%1”不是可选项；最接近的是“%2”</translation>
    </message>
    <message>
        <source>a value or {&quot;keys&quot;: [[time, value], …]}</source>
        <translation>一个值或 {&quot;keys&quot;: [[时间, 值], …]}</translation>
    </message>
    <message>
        <source>a list of keys</source>
        <translation>关键帧的列表</translation>
    </message>
    <message>
        <source>the list of keys is empty</source>
        <translation>关键帧列表为空</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1</source>
        <translation>“format”必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>it was written by a newer version of Kinetake: its format is %1, and this version reads up to %2</source>
        <translation>它由较新版本的 Kinetake 写入：其格式版本为 %1，而当前版本最高只能读取 %2</translation>
    </message>
    <message>
        <source>a scene must start with &quot;{&quot;</source>
        <translation>场景必须以“{”开头</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of objects</source>
        <translation>“%1”必须是物体的列表</translation>
    </message>
    <message>
        <source>%1 has no property &quot;%2&quot;; the nearest is &quot;%3&quot;</source>
        <translation>%1 没有属性“%2”；最接近的是“%3”</translation>
    </message>
    <message>
        <source>an object needs a &quot;%1&quot;, as text in quotes</source>
        <translation>物体需要“%1”，其值为带引号的文本</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is longer than %2 bytes</source>
        <translation>其“%1”超过了 %2 字节</translation>
    </message>
    <message>
        <source>an object must start with &quot;{&quot;</source>
        <translation>物体必须以“{”开头</translation>
    </message>
    <message>
        <source>there are more than %1 objects</source>
        <translation>物体超过 %1 个</translation>
    </message>
    <message>
        <source>two objects are named &quot;%1&quot;</source>
        <translation>有两个物体都名为“%1”</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a whole number from 1</source>
        <translation>“id”必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME.PROPERTY=VALUE</source>
        <translation>“%1”不符合 NAME.PROPERTY=VALUE 的形式</translation>
    </message>
    <message>
        <source>Flat sheet</source>
        <translation>平铺布片</translation>
    </message>
    <message>
        <source>Upright sheet</source>
        <translation>竖直布片</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>立杆</translation>
    </message>
    <message>
        <source>it needs another object for &quot;%1&quot;, so add that first</source>
        <translation>它的“%1”需要另一个物体，请先添加该物体</translation>
    </message>
    <message>
        <source>a frame or mesh of %1 bytes is too large to record; the most is %2</source>
        <translation>帧或网格有 %1 字节，过大而无法录制；上限为 %2</translation>
    </message>
    <message>
        <source>the take is damaged or cut off</source>
        <translation>镜次已损坏或被截断</translation>
    </message>
    <message>
        <source>it is not a take, or its start is damaged</source>
        <translation>它不是镜次文件，或其开头已损坏</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>该文件或其所在文件夹是只读的</translation>
    </message>
    <message>
        <source>another program keeps the take locked</source>
        <translation>镜次被另一个程序锁定</translation>
    </message>
    <message>
        <source>the take does not hold this file</source>
        <translation>镜次中不含此文件</translation>
    </message>
    <message>
        <source>%1 was recorded by another build or processor (%2), so the bits of the frames that follow may differ from those of an unbroken run</source>
        <translation>%1 由另一个构建版本或处理器（%2）录制，因此后续各帧可能无法与不间断运行的结果逐位一致</translation>
    </message>
    <message>
        <source>this build does not reproduce frame %1 of %2, so the bits of the frames that follow may differ from those of an unbroken run</source>
        <translation>此构建版本无法重现 %2 的第 %1 帧，因此后续各帧可能无法与不间断运行的结果逐位一致</translation>
    </message>
    <message>
        <source>%1 will need about %2 MB more, but its disk has only %3 MB free</source>
        <translation>%1 还需要约 %2 MB，但所在磁盘仅剩 %3 MB</translation>
    </message>
    <message>
        <source>simulating again gives another frame %1</source>
        <translation>重新模拟得到的第 %1 帧与原来不同</translation>
    </message>
    <message>
        <source>simulating again gives another frame %1; another build or processor recorded it (%2)</source>
        <translation>重新模拟得到的第 %1 帧与原来不同；它由另一个构建版本或处理器录制（%2）</translation>
    </message>
    <message>
        <source>the take has format %1, so a newer version of Kinetake wrote it</source>
        <translation>此镜次的格式版本为 %1，由较新版本的 Kinetake 写入</translation>
    </message>
    <message>
        <source>the take ends at frame %1</source>
        <translation>镜次止于第 %1 帧</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>the take can&apos;t be written: %1</source>
        <translation>无法写入镜次：%1</translation>
    </message>
    <message>
        <source>another program is writing this take</source>
        <translation>另一个程序正在写入此镜次</translation>
    </message>
    <message>
        <source>the take can&apos;t be deleted: %1</source>
        <translation>无法删除镜次：%1</translation>
    </message>
    <message>
        <source>%1 is less than the least allowed, %2</source>
        <translation>%1 小于允许的最小值 %2</translation>
    </message>
    <message>
        <source>%1 is more than the most allowed, %2</source>
        <translation>%1 大于允许的最大值 %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>a value is needed</source>
        <translation>需要一个值</translation>
    </message>
    <message>
        <source>this is the wrong kind of value</source>
        <translation>值的类型不对</translation>
    </message>
    <message>
        <source>the last pair has only one vertex</source>
        <translation>最后一对只有一个顶点</translation>
    </message>
    <message>
        <source>it can&apos;t change in time, so it takes no keys</source>
        <translation>它不能随时间变化，因此不能设置关键帧</translation>
    </message>
    <message>
        <source>the key at %1 s is not later than the one before it</source>
        <translation>%1 秒处的关键帧不晚于前一个关键帧</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>渐隐</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>持久</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Draws the path so far, which either fades or lasts.</source>
        <translation>绘制走过的路径，可渐隐，也可持久保留。</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>轨迹长度</translation>
    </message>
    <message>
        <source>How long a trail takes to fade.</source>
        <translation>轨迹完全消失所需的时间。</translation>
    </message>
    <message>
        <source>Trail width</source>
        <translation>轨迹宽度</translation>
    </message>
    <message>
        <source>The width of a trail on the screen.</source>
        <translation>轨迹在屏幕上的宽度。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>速度箭头</translation>
    </message>
    <message>
        <source>Draws each velocity as an arrow.</source>
        <translation>用箭头绘制各个速度。</translation>
    </message>
    <message>
        <source>Velocity scale</source>
        <translation>速度比例</translation>
    </message>
    <message>
        <source>The length of the arrow for one metre per second.</source>
        <translation>1 米每秒对应的箭头长度。</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>力箭头</translation>
    </message>
    <message>
        <source>Draws the force on each element as an arrow.</source>
        <translation>用箭头绘制每个元素所受的力。</translation>
    </message>
    <message>
        <source>Force scale</source>
        <translation>力比例</translation>
    </message>
    <message>
        <source>The length of the arrow for one newton.</source>
        <translation>1 牛顿对应的箭头长度。</translation>
    </message>
    <message>
        <source>X position</source>
        <translation>X 位置</translation>
    </message>
    <message>
        <source>Y position</source>
        <translation>Y 位置</translation>
    </message>
    <message>
        <source>Z position</source>
        <translation>Z 位置</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>到原点的距离</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Shows how this quantity is distributed.</source>
        <translation>显示此物理量的分布。</translation>
    </message>
    <message>
        <source>Histogram bins</source>
        <translation>直方图组数</translation>
    </message>
    <message>
        <source>The most columns that the histogram has.</source>
        <translation>直方图最多包含的柱数。</translation>
    </message>
    <message>
        <source>Count all frames</source>
        <translation>统计所有帧</translation>
    </message>
    <message>
        <source>The histogram counts every frame so far, not only the present one.</source>
        <translation>直方图统计到目前为止的每一帧，而不只是当前帧。</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Shows this quantity as one bar for each element.</source>
        <translation>用条形显示此物理量，每个元素一条。</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>仪表</translation>
    </message>
    <message>
        <source>Shows this quantity on a dial.</source>
        <translation>在表盘上显示此物理量。</translation>
    </message>
    <message>
        <source>Gauge limit</source>
        <translation>仪表量程</translation>
    </message>
    <message>
        <source>The value at the end of the dial; 0 fits the dial to the values so far.</source>
        <translation>表盘的满刻度值；为 0 时根据已有数值自动调整。</translation>
    </message>
    <message>
        <source>Centred gauge</source>
        <translation>零位居中</translation>
    </message>
    <message>
        <source>Puts zero in the middle of the dial, for a quantity that changes sign.</source>
        <translation>将零点置于表盘正中，适用于有正有负的量。</translation>
    </message>
    <message>
        <source>an object needs a name</source>
        <translation>物体需要名称</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>What holds for every object.</source>
        <translation>对所有物体都适用的设置。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>The length of the timeline.</source>
        <translation>时间线的长度。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames recorded each second.</source>
        <translation>每秒录制的帧数。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another seed gives other random numbers.</source>
        <translation>不同的种子产生不同的随机数。</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Named times on the timeline, one key for each.</source>
        <translation>时间线上已命名的时刻，每个对应一个关键帧。</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>循环起点</translation>
    </message>
    <message>
        <source>Where the range that the window plays begins.</source>
        <translation>窗口播放范围的起点。</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>循环终点</translation>
    </message>
    <message>
        <source>Where that range ends; 0 plays the whole timeline.</source>
        <translation>播放范围的终点；为 0 时播放整条时间线。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界环境</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The acceleration of a falling object.</source>
        <translation>物体自由下落的加速度。</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空气密度</translation>
    </message>
    <message>
        <source>0 is a vacuum, in which wind does nothing.</source>
        <translation>0 表示真空，此时风不起作用。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>The camera that pictures are taken through; the first one if none is named.</source>
        <translation>用于拍摄图像的摄像机；未指定时使用第一台。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Draws a grid and a soft shadow. Nothing rests on them.</source>
        <translation>绘制栅格和柔和的阴影。它们不会托住任何物体。</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>The viewport shows no perspective.</source>
        <translation>视口不显示透视效果。</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Where the viewport looks from.</source>
        <translation>视口的观察位置。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What the viewport looks at.</source>
        <translation>视口注视的位置。</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour that it is drawn in.</source>
        <translation>绘制时使用的颜色。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>A hidden object still takes part in the simulation.</source>
        <translation>隐藏的物体仍会参与模拟。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>The mouse can&apos;t select or move it in the viewport.</source>
        <translation>无法在视口中用鼠标选择或移动它。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where it is in the world.</source>
        <translation>它在世界中的位置。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns about X, then Y, then Z.</source>
        <translation>依次绕 X、Y、Z 轴旋转。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Stretches it along its own axes.</source>
        <translation>沿自身坐标轴拉伸。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>An OBJ, glTF, FBX, PLY, STL or DAE file.</source>
        <translation>OBJ、glTF、FBX、PLY、STL 或 DAE 文件。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>The parts of the file to use; all if none is named.</source>
        <translation>要使用文件中的哪些部件；未指定时使用全部。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The length of one unit in the file.</source>
        <translation>文件中一个单位的长度。</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>The axis that points up in the file.</source>
        <translation>文件中指向上方的坐标轴。</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y 轴向上</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z 轴向上</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>作用时间</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>When it begins to act.</source>
        <translation>开始起作用的时刻。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>When it stops acting; never by default.</source>
        <translation>停止起作用的时刻；默认永不停止。</translation>
    </message>
    <message>
        <source>another object has the id %1</source>
        <translation>另一个物体已使用 id %1</translation>
    </message>
    <message>
        <source>an object of type %1 must be a child of one of type %2</source>
        <translation>%1 类型的物体必须是 %2 类型物体的子级</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of type %2</source>
        <translation>“%1”不是 %2 类型</translation>
    </message>
    <message>
        <source>the references from &quot;%1&quot; lead back to it</source>
        <translation>从“%1”出发的引用又指回了它自身</translation>
    </message>
    <message>
        <source>more than %1 references form a chain</source>
        <translation>引用链超过 %1 级</translation>
    </message>
    <message>
        <source>A point of view for pictures and video.</source>
        <translation>用于拍摄图像和视频的视点。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>注视</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A mesh from a file, or a simple shape.</source>
        <translation>来自文件的网格，或简单形状。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The sphere&apos;s radius.</source>
        <translation>球体的半径。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The lengths of the box&apos;s sides.</source>
        <translation>长方体各边的长度。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦因数</translation>
    </message>
    <message>
        <source>a collider needs a mesh or a shape</source>
        <translation>碰撞体需要网格或形状</translation>
    </message>
    <message>
        <source>Key control</source>
        <translation>按键控制</translation>
    </message>
    <message>
        <source>Binds a key to a change of a property, which is recorded like any live edit.</source>
        <translation>将按键绑定到某项属性的更改；这种更改与其他实时编辑一样会被录制。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>A key such as A, Left or Shift+X, or Click for the mouse button.</source>
        <translation>按键名称，如 A、Left 或 Shift+X；Click 表示鼠标单击。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Its line on the card; if empty, the change is described.</source>
        <translation>它在提示卡上显示的文字；留空则自动描述这项更改。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>What the key does to the property.</source>
        <translation>按键对属性执行的操作。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加上</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Match another object</source>
        <translation>与另一物体一致</translation>
    </message>
    <message>
        <source>Switch on or off</source>
        <translation>切换开关</translation>
    </message>
    <message>
        <source>Restart the scene</source>
        <translation>重新开始场景</translation>
    </message>
    <message>
        <source>The object that changes; the scene if none is named.</source>
        <translation>要更改的物体；未指定时为场景。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The name of a property that takes keys, as in a scene file: mass, velocity, gravity.</source>
        <translation>可设置关键帧的属性名，写法与场景文件相同，如 mass、velocity、gravity。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The number to set, add or multiply by.</source>
        <translation>要设为、加上或乘以的数。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>矢量</translation>
    </message>
    <message>
        <source>What to set or add if the property is a vector.</source>
        <translation>属性为矢量时，要设为或加上的值。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The object whose value is copied.</source>
        <translation>从哪个物体复制数值。</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>没有物体“%1”</translation>
    </message>
    <message>
        <source>a key can change only a number, a vector or a switch</source>
        <translation>按键只能更改数字、矢量或开关</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>%1, the same as %2</source>
        <translation>%1，与 %2 相同</translation>
    </message>
    <message>
        <source>%1, on or off</source>
        <translation>%1，开或关</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 设为 %2</translation>
    </message>
    <message>
        <source>%1 to (%2, %3, %4)</source>
        <translation>%1 设为 (%2, %3, %4)</translation>
    </message>
    <message>
        <source>%1 along %2</source>
        <translation>%1，沿 %2 轴</translation>
    </message>
    <message>
        <source>%1 plus (%2, %3, %4)</source>
        <translation>%1 加上 (%2, %3, %4)</translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation>排斥器</translation>
    </message>
    <message>
        <source>Pushes things away, or pulls them in, by the inverse square of their distance.</source>
        <translation>按距离的平方反比推开或吸引物体。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Its force at a distance of one metre. A negative strength attracts.</source>
        <translation>距离 1 米处的作用力。强度为负时表现为吸引。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Air that moves everywhere in the scene.</source>
        <translation>在整个场景中流动的空气。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The air&apos;s mean speed and direction.</source>
        <translation>空气的平均速率和方向。</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>湍流</translation>
    </message>
    <message>
        <source>Arrow position</source>
        <translation>箭头位置</translation>
    </message>
    <message>
        <source>Where its arrow is drawn.</source>
        <translation>绘制其箭头的位置。</translation>
    </message>
    <message>
        <source>it has %1 points, but the mesh has %2 vertices</source>
        <translation>它有 %1 个点，而网格有 %2 个顶点</translation>
    </message>
    <message>
        <source>vertex %1 is more than %2 m from the origin; check the units, scale and position</source>
        <translation>顶点 %1 距原点超过 %2 m；请检查单位、缩放和位置</translation>
    </message>
    <message>
        <source>none of its triangles has an area; check the mesh, its scale and weld</source>
        <translation>它的三角形面积全部为零；请检查网格及其缩放和焊接设置</translation>
    </message>
    <message>
        <source>%1: %2 triangles have no area, so they only tie their corners together</source>
        <translation>%1：有 %2 个三角形面积为零，只起连接各自顶点的作用</translation>
    </message>
    <message>
        <source>there is no vertex %1; the mesh has vertices 0 to %2</source>
        <translation>没有顶点 %1；网格的顶点编号为 0 至 %2</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>应变</translation>
    </message>
    <message>
        <source>Contact pressure</source>
        <translation>接触压强</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Peak strain</source>
        <translation>最大应变</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触数</translation>
    </message>
    <message>
        <source>Crushed vertices</source>
        <translation>受挤压的顶点</translation>
    </message>
    <message>
        <source>%1 has too much cloth in one place to keep it apart; check its scale and thickness</source>
        <translation>%1 在同一处堆积的布料过多，无法彼此分开；请检查其缩放和厚度</translation>
    </message>
    <message>
        <source>the motion of %1 is no longer finite</source>
        <translation>%1 的运动已发散</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>面料</translation>
    </message>
    <message>
        <source>A preset for the values below.</source>
        <translation>下列各项数值的预设。</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>棉布</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>丝绸</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>牛仔布</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>羊毛</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>皮革</translation>
    </message>
    <message>
        <source>The mass of a square metre.</source>
        <translation>每平方米的质量。</translation>
    </message>
    <message>
        <source>Stretch stiffness</source>
        <translation>拉伸刚度</translation>
    </message>
    <message>
        <source>Young&apos;s modulus times thickness.</source>
        <translation>杨氏模量与厚度的乘积。</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>泊松比</translation>
    </message>
    <message>
        <source>How much it narrows when stretched.</source>
        <translation>拉伸时横向收缩的程度。</translation>
    </message>
    <message>
        <source>Bending stiffness</source>
        <translation>弯曲刚度</translation>
    </message>
    <message>
        <source>Flexural rigidity: higher values give fewer, wider folds.</source>
        <translation>抗弯刚度：数值越大，褶皱越少、越宽。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>A fabric or garment made from a mesh.</source>
        <translation>由网格构成的织物或服装。</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>钉固点</translation>
    </message>
    <message>
        <source>Pins follow</source>
        <translation>钉固点跟随</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>缝合线</translation>
    </message>
    <message>
        <source>Pairs of vertices held at their starting distance.</source>
        <translation>保持初始距离不变的顶点对。</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>自碰撞</translation>
    </message>
    <message>
        <source>Keeps it from passing through itself.</source>
        <translation>防止布料穿过自身。</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品质</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>精细</translation>
    </message>
    <message>
        <source>Starting shape</source>
        <translation>初始形状</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>焊接</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Shows how it fits.</source>
        <translation>显示合身程度。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>抓手</translation>
    </message>
    <message>
        <source>The cloth that it holds.</source>
        <translation>它抓住的布料。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The vertices that it holds.</source>
        <translation>它抓住的顶点。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation>衰减半径</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not move by keys, so pins can&apos;t follow it</source>
        <translation>“%1”不由关键帧驱动，钉固点无法跟随它</translation>
    </message>
    <message>
        <source>%1 starts tangled: %2 pairs of its triangles touch or cross, and may pass through each other. If they are loose panels, weld them</source>
        <translation>%1 一开始就有穿插：有 %2 对三角形相互接触或相交，可能彼此穿透。如果它们是未缝合的裁片，请将其焊接</translation>
    </message>
    <message>
        <source>%1 starts touching or crossing %2 in %3 pairs of triangles, and may pass through it there. Move them apart</source>
        <translation>%1 一开始就有 %3 对三角形与 %2 接触或相交，可能在这些位置穿透。请将二者移开</translation>
    </message>
    <message>
        <source>%1 starts with %2 vertices below %3</source>
        <translation>%1 一开始就有 %2 个顶点位于 %3 下方</translation>
    </message>
    <message>
        <source>%1 is too stiff for a cloth this light and fine; the most that it can have is %2</source>
        <translation>对如此轻而细密的布料来说，%1 的刚度过大；最大只能为 %2</translation>
    </message>
    <message>
        <source>a system has at most %1 bodies</source>
        <translation>一个系统最多包含 %1 个天体</translation>
    </message>
    <message>
        <source>it has %1 cells, but the table has %2 columns</source>
        <translation>它有 %1 个单元格，而表格有 %2 列</translation>
    </message>
    <message>
        <source>column &quot;%1&quot;</source>
        <translation>“%1”列</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>单元格为空</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 为负值</translation>
    </message>
    <message>
        <source>no earlier row is named &quot;%1&quot;</source>
        <translation>前面没有名为“%1”的行</translation>
    </message>
    <message>
        <source>it has nothing to go round: put the central body in an earlier row with a = 0, or in the system</source>
        <translation>它没有可环绕的天体：请将中心天体写在前面的行中并令 a = 0，或将其放入系统</translation>
    </message>
    <message>
        <source>the orbit never reaches this true anomaly</source>
        <translation>该轨道永远到不了这个真近点角</translation>
    </message>
    <message>
        <source>these elements give no finite place</source>
        <translation>由这些轨道根数得不到有限的位置</translation>
    </message>
    <message>
        <source>line %1 (%2)</source>
        <translation>第 %1 行（%2）</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>表格中没有数据行</translation>
    </message>
    <message>
        <source>the ephemeris has no %1; ask Horizons for state vectors or for elements</source>
        <translation>星历中没有 %1；请向 Horizons 请求状态矢量或轨道根数</translation>
    </message>
    <message>
        <source>the ephemeris is cut off before its $$EOE</source>
        <translation>星历在 $$EOE 之前被截断</translation>
    </message>
    <message>
        <source>this ephemeris has another centre than the one before it</source>
        <translation>此星历的中心与前一份不同</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>能量误差</translation>
    </message>
    <message>
        <source>Momentum error</source>
        <translation>动量误差</translation>
    </message>
    <message>
        <source>Angular momentum error</source>
        <translation>角动量误差</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体数</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>碰撞次数</translation>
    </message>
    <message>
        <source>%1: tree forces work only with leapfrog, which runs with a step of %2</source>
        <translation>%1：树算法只能配合蛙跳法使用，将以步长 %2 运行</translation>
    </message>
    <message>
        <source>a frame would take more than %1 steps; raise the step or lower the time_scale</source>
        <translation>一帧所需的步数将超过 %1；请增大 step 或减小 time_scale</translation>
    </message>
    <message>
        <source>the motion is no longer finite; a softening or a shorter step may help</source>
        <translation>运动已发散；可尝试设置软化长度或缩短步长</translation>
    </message>
    <message>
        <source>the adaptive step has shrunk to nothing</source>
        <translation>自适应步长已缩小到零</translation>
    </message>
    <message>
        <source>%1 and %2 meet head on, where gravity is infinite; choose how they collide, or set a softening</source>
        <translation>%1 与 %2 迎面相撞，该处引力为无穷大；请选择碰撞方式，或设置软化长度</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>The constant of gravitation, which sets the units of length, mass and model time.</source>
        <translation>引力常量，它决定了长度、质量和模型时间的单位。</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>时间比例</translation>
    </message>
    <message>
        <source>How much model time passes in one second of the timeline.</source>
        <translation>时间线上的一秒对应多少模型时间。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>3, or 2 for discs in the XY plane.</source>
        <translation>3 为三维；2 表示 XY 平面内的圆盘。</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>引力定律</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>软化长度</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>A file of more bodies: positions and velocities, orbital elements, or JPL Horizons text.</source>
        <translation>包含更多天体的文件：位置和速度、轨道根数或 JPL Horizons 文本。</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>积分器</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>蛙跳法</translation>
    </message>
    <message>
        <source>Wisdom–Holman</source>
        <translation>Wisdom–Holman</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>引力算法</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>直接求和</translation>
    </message>
    <message>
        <source>Compact frames</source>
        <translation>紧凑帧</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>What happens when two bodies touch.</source>
        <translation>两个天体接触时的行为。</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Absorb</source>
        <translation>吞噬</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>重生</translation>
    </message>
    <message>
        <source>Respawn delay</source>
        <translation>重生延迟</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Automatic draws discs in 2D, spheres in 3D, and soft sprites for large crowds.</source>
        <translation>“自动”在二维时绘制圆盘，三维时绘制球体，数量很多时绘制柔和的光点。</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>光点</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>显示倍率</translation>
    </message>
    <message>
        <source>Draws the bodies this many times as large as they are.</source>
        <translation>按实际大小的这一倍数绘制天体。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Writes each body&apos;s name beside it.</source>
        <translation>在每个天体旁标出名称。</translation>
    </message>
    <message>
        <source>Camera follows</source>
        <translation>摄像机跟随</translation>
    </message>
    <message>
        <source>What the camera keeps in the middle of the picture.</source>
        <translation>摄像机始终保持在画面中央的目标。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>A body</source>
        <translation>某个天体</translation>
    </message>
    <message>
        <source>Followed body</source>
        <translation>跟随的天体</translation>
    </message>
    <message>
        <source>The body that the camera follows.</source>
        <translation>摄像机所跟随的天体。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>头灯</translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>The light of a star fades with distance.</source>
        <translation>恒星的光随距离减弱。</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Makes starlight, glow and sprites brighter or dimmer.</source>
        <translation>调亮或调暗星光、辉光和光点。</translation>
    </message>
    <message>
        <source>Star system</source>
        <translation>恒星系统</translation>
    </message>
    <message>
        <source>Bodies that attract one another by gravity.</source>
        <translation>通过万有引力相互吸引的一组天体。</translation>
    </message>
    <message>
        <source>Late body</source>
        <translation>延迟加入的天体</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>A body that joins its system at a given time.</source>
        <translation>在指定时刻加入所属系统的天体。</translation>
    </message>
    <message>
        <source>A star, a planet or a disc.</source>
        <translation>恒星、行星或圆盘。</translation>
    </message>
    <message>
        <source>Its size in collisions and in the picture.</source>
        <translation>它在碰撞和画面中的大小。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>吸引体</translation>
    </message>
    <message>
        <source>Radius follows mass</source>
        <translation>半径随质量变化</translation>
    </message>
    <message>
        <source>It keeps its density when keys change its mass.</source>
        <translation>关键帧改变其质量时，密度保持不变。</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>It glows, and lights the other bodies.</source>
        <translation>它会发光，并照亮其他天体。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>天体群</translation>
    </message>
    <message>
        <source>Many bodies at once: a galaxy, a star cluster or a belt.</source>
        <translation>一次添加大量天体：星系、星团或环带。</translation>
    </message>
    <message>
        <source>Galaxy disc</source>
        <translation>星系盘</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>星团</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>环带</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>随机散布</translation>
    </message>
    <message>
        <source>How many bodies it has.</source>
        <translation>所含天体的数量。</translation>
    </message>
    <message>
        <source>The mass of all its bodies together.</source>
        <translation>所含天体的总质量。</translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation>天体半径</translation>
    </message>
    <message>
        <source>The radius of a typical body.</source>
        <translation>典型天体的半径。</translation>
    </message>
    <message>
        <source>Central mass</source>
        <translation>中心质量</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Outer colour</source>
        <translation>外围颜色</translation>
    </message>
    <message>
        <source>The colour of the bodies that start farthest out.</source>
        <translation>初始位置最靠外的天体的颜色。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Its bodies have trails whenever the system does.</source>
        <translation>系统显示轨迹时，其中的天体也显示轨迹。</translation>
    </message>
    <message>
        <source>it needs two corners, the lowest and the highest</source>
        <translation>需要两个角点，即坐标最小和最大的角点</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; of its table is not used</source>
        <translation>%1：其表格中的“%2”列未被使用</translation>
    </message>
    <message>
        <source>body %1 of %2</source>
        <translation>%2 的天体 %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 and %2 are at the same place, where gravity is infinite; move one, or set a softening</source>
        <translation>%1 与 %2 位于同一处，该处引力为无穷大；请移开其中一个，或设置软化长度</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; mean the same</source>
        <translation>“%1”列与“%2”列含义相同</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;</source>
        <translation>没有“%1”列</translation>
    </message>
    <message>
        <source>it has no header such as &quot;mass,x,y,z,vx,vy,vz&quot;, and no row of those seven numbers</source>
        <translation>它既没有形如“mass,x,y,z,vx,vy,vz”的表头，也没有由这七个数组成的行</translation>
    </message>
    <message>
        <source>more than %1 particles are alive; lower its rate or its lifespan</source>
        <translation>存活粒子超过 %1 个；请降低其发射率或缩短寿命</translation>
    </message>
    <message>
        <source>at this rate and lifespan %1 particles would be alive at once; the limit is %2</source>
        <translation>按此发射率和寿命，将有 %1 个粒子同时存活；上限为 %2</translation>
    </message>
    <message>
        <source>its motion is no longer finite at %1 s</source>
        <translation>其运动在 %1 秒时发散</translation>
    </message>
    <message>
        <source>Its size, as it is drawn and as it collides.</source>
        <translation>绘制和碰撞时的大小。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>共有多少个。</translation>
    </message>
    <message>
        <source>The object that they head for.</source>
        <translation>它们奔向的物体。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Follows the mouse while the scene runs, for other objects to aim at.</source>
        <translation>在场景运行时跟随鼠标，供其他物体作为目标。</translation>
    </message>
    <message>
        <source>Follows the mouse</source>
        <translation>跟随鼠标</translation>
    </message>
    <message>
        <source>While the scene runs, the mouse&apos;s path is recorded as keys of its position.</source>
        <translation>场景运行时，鼠标的路径会被录制为其位置的关键帧。</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>小球组</translation>
    </message>
    <message>
        <source>Spheres that fall, and bounce off colliders and each other.</source>
        <translation>会下落，并与碰撞体及彼此碰撞反弹的球体。</translation>
    </message>
    <message>
        <source>Kicks</source>
        <translation>踢球次数</translation>
    </message>
    <message>
        <source>Kick velocity</source>
        <translation>踢球速度</translation>
    </message>
    <message>
        <source>What a kick adds to each ball&apos;s velocity.</source>
        <translation>每踢一次给各小球增加的速度。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>One sphere in a set of balls.</source>
        <translation>小球组中的一个球。</translation>
    </message>
    <message>
        <source>Its velocity at the start.</source>
        <translation>它的初速度。</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>液面高度</translation>
    </message>
    <message>
        <source>The height of its surface.</source>
        <translation>液体表面的高度。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Gives buoyancy: water has 1000, and 0 gives none.</source>
        <translation>产生浮力：水为 1000，为 0 时没有浮力。</translation>
    </message>
    <message>
        <source>Drawn width</source>
        <translation>显示宽度</translation>
    </message>
    <message>
        <source>Drawn breadth</source>
        <translation>显示长度</translation>
    </message>
    <message>
        <source>Drawn depth</source>
        <translation>显示深度</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>From the pivot to the centre of the bob.</source>
        <translation>悬点到摆球中心的距离。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>摆角</translation>
    </message>
    <message>
        <source>Its angle at the start, from straight down towards +X.</source>
        <translation>初始摆角，从竖直向下起向 +X 方向量取。</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Slows it in proportion to its angular velocity.</source>
        <translation>使其减速，大小与角速度成正比。</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>摆球</translation>
    </message>
    <message>
        <source>It matters only to repellers, liquids and the air.</source>
        <translation>只在与排斥器、液体和空气作用时有影响。</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>握住</translation>
    </message>
    <message>
        <source>Held angle</source>
        <translation>握住时的摆角</translation>
    </message>
    <message>
        <source>The angle at which the bob is held.</source>
        <translation>摆球被握住时所处的角度。</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>摆杆</translation>
    </message>
    <message>
        <source>Draws the rod from the pivot to the bob.</source>
        <translation>绘制从悬点到摆球的杆。</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>追逐体</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>They start at rest within this distance of the position, in the XY plane.</source>
        <translation>它们由静止出发，起点散布在 XY 平面内，与所设位置的距离不超过此值。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最大速率</translation>
    </message>
    <message>
        <source>They never move faster than this.</source>
        <translation>它们的速率不会超过此值。</translation>
    </message>
    <message>
        <source>It matters only to repellers.</source>
        <translation>只在与排斥器作用时有影响。</translation>
    </message>
    <message>
        <source>Tethers</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Draws a line from each mover to the target.</source>
        <translation>在每个追逐体与目标之间绘制一条线。</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>游走点</translation>
    </message>
    <message>
        <source>Points that take one random step in every frame.</source>
        <translation>每帧随机走一步的点。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>The length of a step.</source>
        <translation>每一步的长度。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪波</translation>
    </message>
    <message>
        <source>The most that Perlin noise adds to a step along X and Y.</source>
        <translation>Perlin 噪波沿 X、Y 方向给每一步增加的最大位移。</translation>
    </message>
    <message>
        <source>Noise frequency</source>
        <translation>噪波频率</translation>
    </message>
    <message>
        <source>How quickly the noise varies.</source>
        <translation>噪波变化的快慢。</translation>
    </message>
    <message>
        <source>RMS distance from the start</source>
        <translation>距起点的均方根距离</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>A source of particles that fall, fade and die.</source>
        <translation>粒子的来源，粒子会下落、淡出并消亡。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>An object whose position it takes in place of its own.</source>
        <translation>采用该物体的位置，取代自身的位置。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>发射率</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>位置散布</translation>
    </message>
    <message>
        <source>Copy on click</source>
        <translation>单击时复制</translation>
    </message>
    <message>
        <source>While the scene runs, a click leaves a copy of this emitter in place.</source>
        <translation>场景运行时，单击会在原地留下此发射器的副本。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>The age at which a particle dies.</source>
        <translation>粒子从产生到消亡的时间。</translation>
    </message>
    <message>
        <source>It matters only to repellers and liquids.</source>
        <translation>只在与排斥器和液体作用时有影响。</translation>
    </message>
    <message>
        <source>Sprites glow, which suits sparks.</source>
        <translation>光点会发光，适合表现火花。</translation>
    </message>
    <message>
        <source>Particle count</source>
        <translation>存活粒子数</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no position to aim at</source>
        <translation>“%1”没有可作为目标的位置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; aims at the place where &quot;%2&quot; starts, and does not see it move</source>
        <translation>“%1”以“%2”的初始位置为目标，不会察觉它的移动</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Smoke density</source>
        <translation>烟雾密度</translation>
    </message>
    <message>
        <source>Air velocity</source>
        <translation>气流速度</translation>
    </message>
    <message>
        <source>Mass of smoke</source>
        <translation>烟雾质量</translation>
    </message>
    <message>
        <source>Largest divergence</source>
        <translation>最大散度</translation>
    </message>
    <message>
        <source>Fraction of the smoke inside the target</source>
        <translation>目标内烟雾的占比</translation>
    </message>
    <message>
        <source>Fraction of the target covered</source>
        <translation>目标被覆盖的比例</translation>
    </message>
    <message>
        <source>Mean air speed</source>
        <translation>平均气流速率</translation>
    </message>
    <message>
        <source>Pressure iterations</source>
        <translation>压强迭代次数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs at least two points to lead the smoke anywhere</source>
        <translation>“%1”至少需要两个点才能引导烟雾</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is thinner than a cell of &quot;%2&quot; (%3 m), so the smoke will look thicker; raise the resolution or enlarge the target</source>
        <translation>“%1”比“%2”的一个单元（%3 m）还薄，烟雾看起来会更厚；请提高分辨率或放大目标</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the box of &quot;%2&quot;, where it has no effect</source>
        <translation>“%1”位于“%2”的域之外，不起作用</translation>
    </message>
    <message>
        <source>part of &quot;%1&quot; is outside the box of &quot;%2&quot;, where no smoke can reach it</source>
        <translation>“%1”有一部分位于“%2”的域之外，烟雾无法到达那里</translation>
    </message>
    <message>
        <source>%1 cells a side would need %2 GB of memory; the most is %3 cells</source>
        <translation>每边 %1 个单元需要 %2 GB 内存；最多只能有 %3 个单元</translation>
    </message>
    <message>
        <source>%1 cells a side would need %2 GB of memory, and only %3 GB can be used here</source>
        <translation>每边 %1 个单元需要 %2 GB 内存，而本机只有 %3 GB 可用</translation>
    </message>
    <message>
        <source>the smoke&apos;s motion is no longer finite; lower its buoyancy, its sources&apos; rates or the forces on it</source>
        <translation>烟雾的运动已发散；请减小其浮力、烟源的发射率或它所受的力</translation>
    </message>
    <message>
        <source>How strongly the smoke hides what lies behind it.</source>
        <translation>烟雾遮挡其后方物体的程度。</translation>
    </message>
    <message>
        <source>Self-shadowing</source>
        <translation>自阴影</translation>
    </message>
    <message>
        <source>Light direction</source>
        <translation>光照方向</translation>
    </message>
    <message>
        <source>The direction from the smoke toward its light.</source>
        <translation>从烟雾指向光源的方向。</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>烟缕</translation>
    </message>
    <message>
        <source>Arrow slice</source>
        <translation>箭头切片</translation>
    </message>
    <message>
        <source>Show the box</source>
        <translation>显示域边框</translation>
    </message>
    <message>
        <source>Draws the edges of the box.</source>
        <translation>绘制域的各条棱。</translation>
    </message>
    <message>
        <source>A box of air in which smoke rises, swirls and takes shapes.</source>
        <translation>充满空气的长方体域，烟雾在其中上升、翻卷并聚成形状。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Cells along the longest side, up to 256.</source>
        <translation>最长边上的单元数，最多 256。</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Whether air and smoke can leave the box.</source>
        <translation>空气和烟雾能否离开域。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>涡旋</translation>
    </message>
    <message>
        <source>Dissipation</source>
        <translation>消散</translation>
    </message>
    <message>
        <source>How quickly the smoke fades.</source>
        <translation>烟雾消散的快慢。</translation>
    </message>
    <message>
        <source>Use attraction</source>
        <translation>启用吸引</translation>
    </message>
    <message>
        <source>Use drive</source>
        <translation>启用驱动</translation>
    </message>
    <message>
        <source>Whether smoke inside a target is steered toward its empty parts.</source>
        <translation>是否将目标内的烟雾引向尚未填满的部位。</translation>
    </message>
    <message>
        <source>Use swirl</source>
        <translation>启用涡旋</translation>
    </message>
    <message>
        <source>Smoke source</source>
        <translation>烟源</translation>
    </message>
    <message>
        <source>Smoke target</source>
        <translation>烟雾目标</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Guided fills any mesh without tuning. Boundary is the classic method, with a looser shape.</source>
        <translation>“引导”无需调参即可填满任意网格。“边界”是经典方法，形状较为松散。</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>引导</translation>
    </message>
    <message>
        <source>Stirring</source>
        <translation>搅动强度</translation>
    </message>
    <message>
        <source>Keeps the smoke moving inside the shape, in box widths per second squared.</source>
        <translation>使烟雾在形状内保持流动，单位为域宽每二次方秒。</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>How firmly smoke inside is steered toward empty parts.</source>
        <translation>将内部烟雾引向未填满部位的力度。</translation>
    </message>
    <message>
        <source>Show cells</source>
        <translation>显示单元</translation>
    </message>
    <message>
        <source>Draws the cells that the mesh occupies.</source>
        <translation>绘制网格所占据的单元。</translation>
    </message>
    <message>
        <source>Boundary cells</source>
        <translation>边界单元</translation>
    </message>
    <message>
        <source>Interior cells</source>
        <translation>内部单元</translation>
    </message>
    <message>
        <source>A slice through all cells</source>
        <translation>所有单元的切片</translation>
    </message>
    <message>
        <source>Smoke path</source>
        <translation>烟雾路径</translation>
    </message>
    <message>
        <source>A curved tube that the smoke flows along.</source>
        <translation>引导烟雾流动的弯曲管道。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>The curve passes smoothly through these, in order.</source>
        <translation>曲线依次平滑地经过这些点。</translation>
    </message>
    <message>
        <source>The tube&apos;s radius.</source>
        <translation>管道的半径。</translation>
    </message>
    <message>
        <source>How fast the smoke flows from the first point to the last.</source>
        <translation>烟雾从第一个点流向最后一个点的快慢。</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>搅动</translation>
    </message>
    <message>
        <source>Drags the air along as it moves. Dragging in the smoke records one.</source>
        <translation>移动时带动空气。在烟雾中拖动即可录下一次搅动。</translation>
    </message>
    <message>
        <source>How far from its position the air is dragged.</source>
        <translation>距其位置多远以内的空气会被带动。</translation>
    </message>
    <message>
        <source>the graphics driver draws at most %1 pixels a side</source>
        <translation>显卡驱动每边最多只能绘制 %1 像素</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL; install the packages libegl-mesa0 and libgl1-mesa-dri</source>
        <translation>无法通过 EGL 使用 OpenGL 3.3；请安装软件包 libegl-mesa0 和 libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of %1×%2</source>
        <translation>内存不足，无法生成 %1×%2 的图像</translation>
    </message>
    <message>
        <source>OpenGL reported error %1 while drawing</source>
        <translation>OpenGL 在绘制时报告了错误 %1</translation>
    </message>
    <message>
        <source>the size must be from 1 to %1 pixels a side, not %2x%3</source>
        <translation>每边尺寸必须在 1 到 %1 像素之间，不能是 %2x%3</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>无法对图像编码</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 无法写入视频：%1</translation>
    </message>
    <message>
        <source>a video needs an even width and height, not %1x%2</source>
        <translation>视频的宽和高必须是偶数，不能是 %1x%2</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; on Debian or Ubuntu, install it with &quot;sudo apt install ffmpeg&quot;</source>
        <translation>生成视频需要 ffmpeg 程序；在 Debian 或 Ubuntu 上可用“sudo apt install ffmpeg”安装</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>显卡驱动拒绝了一个着色器：%1</translation>
    </message>
    <message>
        <source>the nearest cloth is &quot;%1&quot;, but only different parts of one file can be stitched together</source>
        <translation>最近的布料是“%1”，但只有同一文件的不同部件才能缝合在一起</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; need the same units and transform to be stitched together</source>
        <translation>“%1”和“%2”的单位与变换必须相同，才能缝合在一起</translation>
    </message>
    <message>
        <source>select the vertices to stitch first</source>
        <translation>请先选择要缝合的顶点</translation>
    </message>
    <message>
        <source>there is no other piece of cloth to stitch them to</source>
        <translation>没有其他布料可供缝合</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星体</translation>
    </message>
    <message>
        <source>The attractor eats whatever it touches. Change its mass with A and D, and its companion&apos;s with the arrows.</source>
        <translation>吸引体会吞噬它碰到的一切。用 A 和 D 改变它的质量，用方向键改变其伴星的质量。</translation>
    </message>
    <message>
        <source>Dress on a hanger</source>
        <translation>衣架上的连衣裙</translation>
    </message>
    <message>
        <source>A cotton dress hangs by friction alone and sways in a gusty breeze.</source>
        <translation>一条棉布连衣裙仅靠摩擦力挂在衣架上，随阵阵微风摇曳。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>A silk flag on a pole ripples and snaps as the wind rises and turns.</source>
        <translation>风力渐强、风向渐转，旗杆上的绸旗随之起伏翻飞。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>An emitter follows the mouse, and a click leaves another in place. Drag the repeller to push the particles away.</source>
        <translation>发射器跟随鼠标，单击可在原地再留下一个。拖动排斥器可推开粒子。</translation>
    </message>
    <message>
        <source>Colliding galaxies</source>
        <translation>星系碰撞</translation>
    </message>
    <message>
        <source>Two discs of 50,000 stars in all draw out tidal tails and bridges as they pass.</source>
        <translation>共含 50,000 颗恒星的两个星系盘擦肩而过，拉出潮汐尾和星系桥。</translation>
    </message>
    <message>
        <source>Lined dress</source>
        <translation>带里衬的连衣裙</translation>
    </message>
    <message>
        <source>A lining stitched in at the waist swings inside the skirt, and the two layers never cross.</source>
        <translation>缝在腰间的里衬在裙内摆动，两层布料始终互不穿插。</translation>
    </message>
    <message>
        <source>Balls in a liquid</source>
        <translation>液体中的小球</translation>
    </message>
    <message>
        <source>Twenty bodies accelerate towards the mouse up to a top speed. Each bar is the length of one position vector.</source>
        <translation>二十个物体朝鼠标加速，直至最大速率。每个条形表示一个位置矢量的长度。</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>综合</translation>
    </message>
    <message>
        <source>One world</source>
        <translation>同一个世界</translation>
    </message>
    <message>
        <source>The dress sways in a breeze, smoke curls round it, and sparks ride the smoke.</source>
        <translation>连衣裙在微风中摇曳，烟雾在四周缭绕，火花随烟飞舞。</translation>
    </message>
    <message>
        <source>A damped pendulum swings from a large angle. Drag the bob, and it is released at rest.</source>
        <translation>有阻尼的单摆从大角度开始摆动。拖动摆球，松手后它将由静止释放。</translation>
    </message>
    <message>
        <source>Plume round a ball</source>
        <translation>绕球烟羽</translation>
    </message>
    <message>
        <source>Hot smoke rises, parts round a ball and breaks into eddies. Move the ball while it plays.</source>
        <translation>热烟上升，绕过小球后破碎成涡旋。试试在播放时移动小球。</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>玫瑰花纹</translation>
    </message>
    <message>
        <source>A pull of constant strength along each axis weaves a pattern that lasts.</source>
        <translation>沿各坐标轴大小恒定的引力，织出一幅持久的图案。</translation>
    </message>
    <message>
        <source>Screensaver</source>
        <translation>屏幕保护</translation>
    </message>
    <message>
        <source>Discs drift, swallow one another and are born again, without end. Press F11 for the full screen.</source>
        <translation>圆盘四处漂移、相互吞噬又不断重生，永无休止。按 F11 进入全屏。</translation>
    </message>
    <message>
        <source>Horse of smoke</source>
        <translation>烟雾骏马</translation>
    </message>
    <message>
        <source>Smoke gathers into a horse, drifts apart and ties a knot. Drag to stir it; right-click for more.</source>
        <translation>烟雾聚成一匹马，飘散后又打成一个结。拖动可搅动烟雾；右键单击查看更多操作。</translation>
    </message>
    <message>
        <source>Smoke on a path</source>
        <translation>沿路径流动的烟雾</translation>
    </message>
    <message>
        <source>Smoke climbs a spiral. Select the path and drag its points to lead it elsewhere.</source>
        <translation>烟雾沿螺旋线攀升。选择路径并拖动控制点，可将它引向别处。</translation>
    </message>
    <message>
        <source>Solar System</source>
        <translation>太阳系</translation>
    </message>
    <message>
        <source>The Sun and its eight planets from 1 January 2000, in au, years and solar masses.</source>
        <translation>从 2000 年 1 月 1 日开始运行的太阳和八大行星，单位为天文单位、年和太阳质量。</translation>
    </message>
    <message>
        <source>One star</source>
        <translation>单星</translation>
    </message>
    <message>
        <source>A lone star stays where it is, so this one pulses. Add a planet with the Add Body tool.</source>
        <translation>孤立的恒星只会停在原地，所以让这一颗脉动起来。用“添加天体工具”给它加一颗行星吧。</translation>
    </message>
    <message>
        <source>Binary star</source>
        <translation>双星</translation>
    </message>
    <message>
        <source>Two stars trace ellipses round their centre of mass, fastest where they are closest.</source>
        <translation>两颗恒星绕共同的质心沿椭圆运行，相距最近时速度最快。</translation>
    </message>
    <message>
        <source>Figure-eight</source>
        <translation>8 字形轨道</translation>
    </message>
    <message>
        <source>Three equal stars chase one another along a single curve, for ever.</source>
        <translation>三颗质量相等的恒星沿同一条曲线相互追逐，永不停歇。</translation>
    </message>
    <message>
        <source>Double binary</source>
        <translation>双重双星</translation>
    </message>
    <message>
        <source>Two close pairs circle each other, weaving a braid as they go.</source>
        <translation>两对密近双星相互绕转，一路编出辫子般的轨迹。</translation>
    </message>
    <message>
        <source>Two suns</source>
        <translation>两个太阳</translation>
    </message>
    <message>
        <source>Three planets go round a binary star, lit by both of its suns.</source>
        <translation>三颗行星绕双星运行，同时被两个太阳照亮。</translation>
    </message>
    <message>
        <source>Sextuple star</source>
        <translation>六合星</translation>
    </message>
    <message>
        <source>Three binaries in a hierarchy, like the six stars of Castor.</source>
        <translation>三对双星组成层级系统，就像北河二的六颗恒星。</translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation>特洛伊天体</translation>
    </message>
    <message>
        <source>A giant planet with its moon, two companions that share its orbit, and two inner worlds.</source>
        <translation>一颗巨行星及其卫星、两个与它共用轨道的伙伴，以及两颗内侧行星。</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>A checked cloth settles over a round table, until a hand pulls it off by one corner.</source>
        <translation>格子桌布缓缓落在圆桌上，随后被一只手拽着一角拉走。</translation>
    </message>
    <message>
        <source>Runaway star</source>
        <translation>速逃星</translation>
    </message>
    <message>
        <source>Nothing holds it back, so it leaves in a straight line.</source>
        <translation>没有什么能拉住它，于是它沿直线一去不返。</translation>
    </message>
    <message>
        <source>Doomed binary</source>
        <translation>在劫难逃的双星</translation>
    </message>
    <message>
        <source>The orbit is so narrow that the two stars meet, and become one.</source>
        <translation>轨道太过狭长，两颗恒星终于相撞，合而为一。</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>毕达哥拉斯三体问题</translation>
    </message>
    <message>
        <source>Masses 3, 4 and 5 fall from a right triangle and dance, until the lightest is thrown out.</source>
        <translation>质量为 3、4、5 的天体从直角三角形的顶点落下，彼此周旋，直到最轻的被抛出。</translation>
    </message>
    <message>
        <source>Broken square</source>
        <translation>瓦解的正方形</translation>
    </message>
    <message>
        <source>Four equal stars turn as a square, until a tiny flaw grows and breaks it.</source>
        <translation>四颗质量相等的恒星排成正方形旋转，直到微小的偏差不断放大，使其瓦解。</translation>
    </message>
    <message>
        <source>Broken pentagon</source>
        <translation>瓦解的五边形</translation>
    </message>
    <message>
        <source>Five stars in perfect balance, but for one part in a hundred.</source>
        <translation>五颗恒星近乎完美地平衡着，偏差只有百分之一。</translation>
    </message>
    <message>
        <source>Broken hexagon</source>
        <translation>瓦解的六边形</translation>
    </message>
    <message>
        <source>A ring of six falls apart into pairs, mergers and escapers.</source>
        <translation>六星环分崩离析：有的结成双星，有的合并，有的逃逸。</translation>
    </message>
    <message>
        <source>Klemperer&apos;s crown</source>
        <translation>克伦佩勒之冠</translation>
    </message>
    <message>
        <source>Even a heavy star at the centre can&apos;t keep a ring of six in order.</source>
        <translation>即使中心有一颗大质量恒星，也无法让六星环保持秩序。</translation>
    </message>
    <message>
        <source>Random walker</source>
        <translation>随机游走</translation>
    </message>
    <message>
        <source>A walker paints its path. Half of its steps head for the mouse, and a histogram counts where it has been.</source>
        <translation>游走点画出自己的路径。它有一半的步子朝向鼠标，直方图则统计它到过的位置。</translation>
    </message>
    <message>
        <source>the folder can&apos;t be written</source>
        <translation>无法写入该文件夹</translation>
    </message>
    <message>
        <source>it is damaged or cut off</source>
        <translation>它已损坏或被截断</translation>
    </message>
    <message>
        <source>with it, the scene would need more than the %1 GB of memory that can be used here</source>
        <translation>加上它，场景所需的内存将超过此处可用的 %1 GB</translation>
    </message>
    <message>
        <source>it is a link, and a project writes only inside its own folder</source>
        <translation>这是一个链接，而项目只在自己的文件夹内写入</translation>
    </message>
    <message>
        <source>it is damaged: reading it crashed, or took far more memory or time than its size warrants</source>
        <translation>文件已损坏：读取时崩溃，或所用的内存或时间远超其大小应有的限度</translation>
    </message>
    <message>
        <source>with it, the files in use are larger than the limit of %1 MiB</source>
        <translation>加上它，正在使用的文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it looks like %1 text, so its names will be garbled; save it as UTF-8</source>
        <translation>它看起来是 %1 编码的文本，其中的名称会显示为乱码；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>another program is changing it, or was cut short and left a &quot;-journal&quot; file beside it</source>
        <translation>另一个程序正在修改它，或中途退出并在旁边留下了“-journal”文件</translation>
    </message>
    <message>
        <source>the take&apos;s tables are damaged, or another program has changed them</source>
        <translation>镜次的数据表已损坏，或被其他程序修改过</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3; write the table with one decimal mark and no thousands separators</source>
        <translation>“%1”可能是 %2，也可能是 %3；请在表格中只用一种小数点，且不用千位分隔符</translation>
    </message>
    <message>
        <source>Plotted curves</source>
        <translation>绘制的曲线</translation>
    </message>
    <message>
        <source>Each is OBJECT.QUANTITY, or OBJECT.QUANTITY[ELEMENT], which for a vector may end in .x, .y, .z or .magnitude.</source>
        <translation>每条写作“物体.物理量”或“物体.物理量[元素]”；矢量可再加 .x、.y、.z 或 .magnitude。</translation>
    </message>
    <message>
        <source>Plotted against</source>
        <translation>横轴的量</translation>
    </message>
    <message>
        <source>One such name for each curve; without them, time.</source>
        <translation>每条曲线一个这样的名称；留空则为时间。</translation>
    </message>
    <message>
        <source>Logarithmic plot</source>
        <translation>对数曲线图</translation>
    </message>
    <message>
        <source>The plot shows magnitudes on a logarithmic axis.</source>
        <translation>曲线图在对数坐标轴上显示绝对值。</translation>
    </message>
    <message>
        <source>too many balls overlap; spread them out or make them smaller</source>
        <translation>重叠的小球太多；请将它们分散开或缩小</translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation>垂直方向的视场角。</translation>
    </message>
    <message>
        <source>An object that it keeps centred in the picture, overriding its own rotation.</source>
        <translation>使某个物体始终位于画面中央，取代摄像机自身的旋转。</translation>
    </message>
    <message>
        <source>Rotates about X, then Y, then Z. With no rotation, it looks along -Z.</source>
        <translation>依次绕 X、Y、Z 轴旋转。未旋转时朝向 -Z 方向。</translation>
    </message>
    <message>
        <source>A kinematic solid that other objects collide with.</source>
        <translation>运动学实体，其他物体会与它碰撞。</translation>
    </message>
    <message>
        <source>The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces.</source>
        <translation>库仑摩擦因数。接触时取双方的几何平均值。</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Within this distance, the force stops increasing.</source>
        <translation>小于此距离时，力不再增大。</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>Beyond this distance, the force stops decreasing.</source>
        <translation>超过此距离后，力不再减小。</translation>
    </message>
    <message>
        <source>The strength of gusts, as a fraction of the speed.</source>
        <translation>阵风的强度，以占风速的比例表示。</translation>
    </message>
    <message>
        <source>Areal density</source>
        <translation>面密度</translation>
    </message>
    <message>
        <source>The gap kept between surfaces in contact.</source>
        <translation>接触时保持的间隙。</translation>
    </message>
    <message>
        <source>The drag coefficient C. The air&apos;s pressure is ½ C ρ v², for its speed v normal to the cloth.</source>
        <translation>阻力系数 C。空气压强为 ½ C ρ v²，其中 v 是空气垂直于布料的速率。</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Kinematic vertices, which follow the cloth&apos;s transform keys exactly.</source>
        <translation>运动学顶点，严格跟随布料变换的关键帧。</translation>
    </message>
    <message>
        <source>Higher quality takes more substeps: stiffer and more accurate, but slower.</source>
        <translation>质量越高，子步越多：更硬、更精确，但更慢。</translation>
    </message>
    <message>
        <source>Vertices within this distance are merged.</source>
        <translation>相距不超过此距离的顶点会被合并。</translation>
    </message>
    <message>
        <source>A spring that pulls on a cloth. Dragging the cloth records one.</source>
        <translation>拉动布料的弹簧。拖动布料时会记录一个。</translation>
    </message>
    <message>
        <source>The displacement from where each vertex was at the grab&apos;s start.</source>
        <translation>相对于各顶点初始位置的位移。</translation>
    </message>
    <message>
        <source>The largest force that it exerts.</source>
        <translation>最大拉力。</translation>
    </message>
    <message>
        <source>Cloth within this distance is pulled too, with a falloff.</source>
        <translation>此距离内的布料也会跟随，越靠近边缘跟随越弱。</translation>
    </message>
    <message>
        <source>Newton&apos;s inverse-square law, or a force of constant strength along each axis.</source>
        <translation>牛顿的平方反比定律，或沿各坐标轴大小恒定的引力。</translation>
    </message>
    <message>
        <source>The Plummer softening length: gravity weakens within this distance.</source>
        <translation>普卢默软化长度：引力在此距离内减弱。</translation>
    </message>
    <message>
        <source>Adaptive reaches machine precision, leapfrog suits clusters, and Wisdom–Holman long planetary runs.</source>
        <translation>自适应法可达机器精度，蛙跳法适合星团，Wisdom–Holman 法适合行星系统的长期演化。</translation>
    </message>
    <message>
        <source>The time step of leapfrog and Wisdom–Holman, in model time.</source>
        <translation>蛙跳法和 Wisdom–Holman 法的步长，以模型时间计。</translation>
    </message>
    <message>
        <source>Direct summation is exact. Barnes–Hut errs by about 0.1%, and is much faster for thousands of bodies.</source>
        <translation>直接求和是精确的。Barnes–Hut 的误差约为 0.1%，但在有数千个天体时快得多。</translation>
    </message>
    <message>
        <source>Barnes–Hut tree</source>
        <translation>Barnes–Hut 树算法</translation>
    </message>
    <message>
        <source>Records frames in single precision, which halves the take&apos;s size. The simulation is unchanged.</source>
        <translation>以单精度记录各帧，使镜次文件的大小减半。模拟本身不变。</translation>
    </message>
    <message>
        <source>The fraction of the approach speed that is kept in a bounce, also at a wall.</source>
        <translation>反弹速率与接近速率之比，撞墙时同样适用。</translation>
    </message>
    <message>
        <source>The minimum and maximum corners of a box that confines the bodies.</source>
        <translation>围住天体的长方体中坐标最小和最大的两个角点。</translation>
    </message>
    <message>
        <source>An absorbed body reappears, with mass taken from the body that has gained most.</source>
        <translation>被吞噬的天体会重新出现，其质量取自增重最多的天体。</translation>
    </message>
    <message>
        <source>The time until an absorbed body reappears.</source>
        <translation>被吞噬的天体多久之后重新出现。</translation>
    </message>
    <message>
        <source>A light at the camera illuminates the night sides.</source>
        <translation>位于摄像机处的灯，可照亮天体的背光面。</translation>
    </message>
    <message>
        <source>Its initial velocity, per unit of model time.</source>
        <translation>初始时的运动速度，按单位模型时间计。</translation>
    </message>
    <message>
        <source>A body of mass 0 is a test particle: it feels gravity, but exerts none.</source>
        <translation>质量为 0 的天体是测试粒子：受引力作用，但不产生引力。</translation>
    </message>
    <message>
        <source>Its initial position. While keys change it, the body is kinematic and follows them.</source>
        <translation>初始位置。当关键帧改变它时，天体按运动学方式跟随关键帧。</translation>
    </message>
    <message>
        <source>It attracts the others, but no force moves it.</source>
        <translation>它吸引其他天体，但任何力都不能使它移动。</translation>
    </message>
    <message>
        <source>It absorbs the bodies that it touches, even larger ones.</source>
        <translation>天体相互吞噬时，它总是吞噬的一方，即使对方更大。</translation>
    </message>
    <message>
        <source>The distribution of its bodies&apos; positions and velocities.</source>
        <translation>其中天体的分布和运动方式。</translation>
    </message>
    <message>
        <source>The radius that contains most of its bodies.</source>
        <translation>容纳其大部分天体的半径。</translation>
    </message>
    <message>
        <source>Core mass fraction</source>
        <translation>核心质量比</translation>
    </message>
    <message>
        <source>The fraction of the mass in one central body. A light core lets a bar and spiral arms form.</source>
        <translation>中心单个天体占总质量的比例。核心较轻时会形成棒和旋臂。</translation>
    </message>
    <message>
        <source>The mass of the body that the belt orbits, which is not part of it.</source>
        <translation>环带所环绕的天体的质量，该天体不属于环带。</translation>
    </message>
    <message>
        <source>The width of the belt, as a fraction of its size.</source>
        <translation>环带的宽度，以占其尺寸的比例表示。</translation>
    </message>
    <message>
        <source>The speed of the bodies, each in a random direction.</source>
        <translation>天体的速率，方向各自随机。</translation>
    </message>
    <message>
        <source>The initial position of its centre.</source>
        <translation>其中心的初始位置。</translation>
    </message>
    <message>
        <source>Rotates it out of the XY plane: about X, then Y, then Z.</source>
        <translation>使其转离 XY 平面：依次绕 X、Y、Z 轴旋转。</translation>
    </message>
    <message>
        <source>it has emitted more particles than 32-bit ids can number</source>
        <translation>它发射的粒子数超出了 32 位编号的范围</translation>
    </message>
    <message>
        <source>The drag coefficient in air and wind. A smooth sphere has 0.47, and 0 turns drag off.</source>
        <translation>在空气和风中的阻力系数。光滑球体为 0.47，为 0 时没有阻力。</translation>
    </message>
    <message>
        <source>The fraction of the approach speed that is kept in a bounce.</source>
        <translation>反弹速率与接近速率之比。</translation>
    </message>
    <message>
        <source>Each increase by one kicks every ball. A key control can increase it on a click.</source>
        <translation>每增加 1，就把所有小球踢一次。可用按键控制在单击时使其增加。</translation>
    </message>
    <message>
        <source>Its inertial and gravitational mass.</source>
        <translation>它的惯性质量和引力质量。</translation>
    </message>
    <message>
        <source>The quadratic drag: the force divided by the square of the speed.</source>
        <translation>阻力与速率的平方之比。</translation>
    </message>
    <message>
        <source>The liquid is infinite; this much of it is drawn along X.</source>
        <translation>液体是无限大的；这是沿 X 轴绘制的范围。</translation>
    </message>
    <message>
        <source>The liquid is infinite; this much of it is drawn along Z.</source>
        <translation>液体是无限大的；这是沿 Z 轴绘制的范围。</translation>
    </message>
    <message>
        <source>The liquid is infinite; this much of it is drawn along Y.</source>
        <translation>液体是无限大的；这是沿 Y 轴绘制的范围。</translation>
    </message>
    <message>
        <source>A bob on a massless rigid rod that swings in the XY plane about its position.</source>
        <translation>连在轻质刚性杆上的摆球，以其位置为悬点在 XY 平面内摆动。</translation>
    </message>
    <message>
        <source>Its initial angular velocity.</source>
        <translation>初始时转动的快慢。</translation>
    </message>
    <message>
        <source>Holds the bob at the held angle, and releases it at rest. Dragging the bob records this.</source>
        <translation>用手握住摆球，再由静止释放。拖动摆球时会录下此项。</translation>
    </message>
    <message>
        <source>Agents that accelerate towards a target, up to a top speed, and feel no gravity.</source>
        <translation>不受重力、朝目标加速直至最大速率的物体。</translation>
    </message>
    <message>
        <source>Their acceleration towards the target. Negative values make them flee.</source>
        <translation>奔向目标的加速度大小；小于零时则逃离目标。</translation>
    </message>
    <message>
        <source>The probability that a step heads for the target.</source>
        <translation>某一步朝向目标的概率。</translation>
    </message>
    <message>
        <source>How many particles are emitted in a second.</source>
        <translation>每秒产生的粒子数。</translation>
    </message>
    <message>
        <source>The mean initial velocity of a particle.</source>
        <translation>新生粒子的平均速度。</translation>
    </message>
    <message>
        <source>The largest random change to a particle&apos;s initial velocity.</source>
        <translation>新生粒子的速度与平均速度的最大偏差。</translation>
    </message>
    <message>
        <source>The largest random offset of a new particle from the emitter.</source>
        <translation>新生粒子的位置与发射器位置的最大偏差。</translation>
    </message>
    <message>
        <source>Linear drag: the rate at which a particle relaxes to the velocity of the wind and the smoke.</source>
        <translation>线性阻力：粒子趋近风速和烟雾流速的速率。</translation>
    </message>
    <message>
        <source>How strongly the smoke shadows itself.</source>
        <translation>烟雾自身遮挡光线的程度。</translation>
    </message>
    <message>
        <source>The depth of the slice in which line mode draws the velocity, along the axis nearest the view.</source>
        <translation>线框模式在域内多深处绘制气流速度；切片垂直于最接近视线的坐标轴。</translation>
    </message>
    <message>
        <source>The upward acceleration of smoke of density 1. Negative values make it sink.</source>
        <translation>密度为 1 的烟雾向上的加速度。较重的烟雾取负值。</translation>
    </message>
    <message>
        <source>Vorticity confinement: restores the small eddies that numerical diffusion removes.</source>
        <translation>涡量约束：恢复被数值耗散抹去的小涡旋。</translation>
    </message>
    <message>
        <source>Whether targets and paths attract the smoke around them.</source>
        <translation>目标和路径是否吸引周围的烟雾。</translation>
    </message>
    <message>
        <source>Whether vorticity confinement acts, and smoke inside a target is stirred.</source>
        <translation>是否启用涡量约束，并搅动目标内部的烟雾。</translation>
    </message>
    <message>
        <source>The peak acceleration toward the surface, in box widths per second squared.</source>
        <translation>指向表面的最大吸引作用，单位为域宽每二次方秒。</translation>
    </message>
    <message>
        <source>The range of the attraction from the surface, in box widths.</source>
        <translation>距表面多远以内会受到吸引，以域宽为单位。</translation>
    </message>
    <message>
        <source>there is no clip &quot;%1&quot;; the file has no animation</source>
        <translation>没有片段“%1”；该文件不含动画</translation>
    </message>
    <message>
        <source>there is no clip &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有片段“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>there is no bone &quot;%1&quot;; the file has no skeleton</source>
        <translation>没有骨骼“%1”；该文件不含骨架</translation>
    </message>
    <message>
        <source>there is no bone &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有骨骼“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>there are more than %1 bones</source>
        <translation>骨骼超过 %1 根</translation>
    </message>
    <message>
        <source>%1 animation channels are cubic splines, and are played in straight lines between their keys</source>
        <translation>有 %1 个动画通道是三次样条，将在关键帧之间按直线播放</translation>
    </message>
    <message>
        <source>%1 animation channels move no node or morph target, and are ignored</source>
        <translation>有 %1 个动画通道不驱动任何节点或变形目标，已忽略</translation>
    </message>
    <message>
        <source>it is not a PC2 point cache</source>
        <translation>它不是 PC2 点缓存</translation>
    </message>
    <message>
        <source>the point cache is empty</source>
        <translation>点缓存是空的</translation>
    </message>
    <message>
        <source>it is cut off after %1 of its %2 samples</source>
        <translation>它共有 %2 个采样，但在第 %1 个之后被截断</translation>
    </message>
    <message>
        <source>%1 bytes after its last sample are ignored</source>
        <translation>已忽略最后一个采样之后的 %1 个字节</translation>
    </message>
    <message>
        <source>this frame of the sequence is missing</source>
        <translation>缺少序列中的这一帧</translation>
    </message>
    <message>
        <source>it has %1 vertices, but the sequence&apos;s first file has %2</source>
        <translation>它有 %1 个顶点，但序列的第一个文件有 %2 个</translation>
    </message>
    <message>
        <source>a cache must be a PC2 file, or OBJ files named with ####</source>
        <translation>缓存必须是 PC2 文件，或名称带 #### 的 OBJ 文件</translation>
    </message>
    <message>
        <source>vertex %1 of sample %2 is not at a finite position</source>
        <translation>采样 %2 的顶点 %1 的位置不是有限值</translation>
    </message>
    <message>
        <source>a collider plays either a clip or a cache, so clear one of them</source>
        <translation>碰撞体只能播放片段或缓存之一，请清除其中一个</translation>
    </message>
    <message>
        <source>the cache has %1 vertices, but the mesh has %2</source>
        <translation>缓存有 %1 个顶点，但网格有 %2 个</translation>
    </message>
    <message>
        <source>it changed while it was being read</source>
        <translation>它在读取期间被更改了</translation>
    </message>
    <message>
        <source>It rests until then, blends to the clip&apos;s first pose, and plays the clip.</source>
        <translation>此前保持静止，然后过渡到片段的第一个姿势并播放片段。</translation>
    </message>
    <message>
        <source>When it begins to blend back to rest; never by default.</source>
        <translation>何时开始过渡回静止姿势；默认永不。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>How long it takes to go from rest to the clip, and back.</source>
        <translation>从静止姿势过渡到片段（以及返回）所用的时间。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Repeats the clip. Otherwise it holds the last pose.</source>
        <translation>重复播放片段。否则保持最后一个姿势。</translation>
    </message>
    <message>
        <source>Seconds of the clip in one second of the scene.</source>
        <translation>场景中的一秒对应片段中的秒数。</translation>
    </message>
    <message>
        <source>Ignored bones</source>
        <translation>忽略的骨骼</translation>
    </message>
    <message>
        <source>Cloth passes through the skin of these bones and their children, such as hands.</source>
        <translation>布料会穿过这些骨骼及其子骨骼的蒙皮，例如双手。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>A clip of the mesh&apos;s file, which moves its skin, morph targets and parts.</source>
        <translation>网格文件中的一个片段，可驱动其蒙皮、变形目标和部件。</translation>
    </message>
    <message>
        <source>In place of a clip: a PC2 file, or OBJ files named with ####, in the mesh&apos;s numbering and units.</source>
        <translation>代替片段：PC2 文件，或名称带 #### 的 OBJ 文件，采用网格的编号和单位。</translation>
    </message>
    <message>
        <source>Cache frame rate</source>
        <translation>缓存帧率</translation>
    </message>
    <message>
        <source>The frames that the cache has in a second; the scene&apos;s by default.</source>
        <translation>缓存每秒的帧数；默认与场景相同。</translation>
    </message>
    <message>
        <source>Mannequin</source>
        <translation>人台</translation>
    </message>
    <message>
        <source>A figure to dress, shaped by its measurements. It is a collider.</source>
        <translation>按尺寸成形、用于穿衣的人体模型。它是一个碰撞体。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>身高</translation>
    </message>
    <message>
        <source>From the floor to the top of the head.</source>
        <translation>从地面到头顶。</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸围</translation>
    </message>
    <message>
        <source>The girth at the fullest part of the chest.</source>
        <translation>胸部最丰满处的围度。</translation>
    </message>
    <message>
        <source>Waist</source>
        <translation>腰围</translation>
    </message>
    <message>
        <source>The girth at the waist.</source>
        <translation>腰部的围度。</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>臀围</translation>
    </message>
    <message>
        <source>The girth at the fullest part of the seat.</source>
        <translation>臀部最丰满处的围度。</translation>
    </message>
    <message>
        <source>What it does, on the spot.</source>
        <translation>它在原地做的动作。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>转身</translation>
    </message>
    <message>
        <source>Raise the arms</source>
        <translation>举起双臂</translation>
    </message>
    <message>
        <source>two numbers, [x, y]</source>
        <translation>两个数，[x, y]</translation>
    </message>
    <message>
        <source>an edge number from 0</source>
        <translation>从 0 起的边编号</translation>
    </message>
    <message>
        <source>a list of edge numbers</source>
        <translation>边编号列表</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>交叉数</translation>
    </message>
    <message>
        <source>The rate at which velocity decays. The fabric&apos;s own value spares the motion of the garment as a whole; one that you set does not.</source>
        <translation>速度衰减的速率。面料自带的值不影响服装的整体运动；您设定的值则会影响。</translation>
    </message>
    <message>
        <source>A moving object that the pins are attached to. On a body that deforms, each follows the nearest skin.</source>
        <translation>钉固点所附着的运动对象。在会变形的人体上，每个钉固点跟随最近的皮肤。</translation>
    </message>
    <message>
        <source>Untangle</source>
        <translation>解缠</translation>
    </message>
    <message>
        <source>Pushes it clear as it runs, wherever it touches or crosses itself or a collider.</source>
        <translation>运行时，凡与自身或碰撞体接触或交叉之处，都将其推开。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>放量合体</translation>
    </message>
    <message>
        <source>Before frame 0, lets its rest shape out until nothing crosses.</source>
        <translation>在第 0 帧之前放大其静止形状，直到不再交叉。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no surface at time 0, so pins can&apos;t follow it</source>
        <translation>“%1”在时间 0 没有表面，钉固点无法跟随它</translation>
    </message>
    <message>
        <source>%1 crosses itself, other cloth or a collider for more than %2 s from frame %3</source>
        <translation>从第 %3 帧起，%1 与自身、其他布料或碰撞体交叉超过 %2 秒</translation>
    </message>
    <message>
        <source>%1 is stretched past its limit for more than %2 s from frame %3, by %4 per cent</source>
        <translation>从第 %3 帧起，%1 被拉伸超过极限达 %2 秒以上，拉伸了百分之 %4</translation>
    </message>
    <message>
        <source>%1 was let out to fit: its vertices moved by a median of %2 mm and at most %3 mm, and 99 in 100 of its edges grew by no more than %4 per cent</source>
        <translation>%1 已放量以合体：顶点位移的中位数为 %2 mm，最大为 %3 mm，百分之九十九的边增长不超过百分之 %4</translation>
    </message>
    <message>
        <source>%1 starts tangled: %2 pairs of its triangles touch or cross, and are pushed apart as it runs. If they are loose panels, weld them</source>
        <translation>%1 起始时有缠结：%2 对三角形接触或交叉，运行时会被推开。如果它们是分离的裁片，请焊接</translation>
    </message>
    <message>
        <source>%1 starts touching or crossing %2 in %3 pairs of triangles, and is pushed clear as it runs</source>
        <translation>%1 起始时与 %2 有 %3 对三角形接触或交叉，运行时会被推开</translation>
    </message>
    <message>
        <source>%1 starts with %2 vertices inside %3, and is pushed out as it runs. To keep it there, turn off untangle</source>
        <translation>%1 起始时有 %2 个顶点位于 %3 内部，运行时会被推出。若要留在里面，请关闭解缠</translation>
    </message>
    <message>
        <source>A sundress swings on the walking mannequin. Drag its hem as it goes.</source>
        <translation>一条太阳裙在行走的人台上摆动。可以边走边拖动裙摆。</translation>
    </message>
    <message>
        <source>a scene&apos;s name must end in .kinetake</source>
        <translation>场景的文件名必须以 .kinetake 结尾</translation>
    </message>
    <message>
        <source>it already exists; --force replaces it</source>
        <translation>它已存在；用 --force 可以替换</translation>
    </message>
    <message>
        <source>this program was built without cloth</source>
        <translation>此程序构建时未包含布料</translation>
    </message>
    <message>
        <source>it is neither a mesh nor a sewing pattern</source>
        <translation>它既不是网格，也不是纸样</translation>
    </message>
    <message>
        <source>it names no sizes</source>
        <translation>它没有标明尺码</translation>
    </message>
    <message>
        <source>expected a DXF group code; this is not a DXF file, or it is damaged</source>
        <translation>此处应为 DXF 组码；这不是 DXF 文件，或文件已损坏</translation>
    </message>
    <message>
        <source>it has more than %1 curve points</source>
        <translation>它的曲线点超过 %1 个</translation>
    </message>
    <message>
        <source>it has more than %1 entities on layer %2</source>
        <translation>它在图层 %2 上的图元超过 %1 个</translation>
    </message>
    <message>
        <source>its outline is not closed</source>
        <translation>它的轮廓没有闭合</translation>
    </message>
    <message>
        <source>there are more than %1 sizes</source>
        <translation>尺码超过 %1 个</translation>
    </message>
    <message>
        <source>there is no size &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有尺码“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>it holds %1 sizes, of which &quot;%2&quot; is read</source>
        <translation>它含有 %1 个尺码，读取的是“%2”</translation>
    </message>
    <message>
        <source>there are more than %1 panels</source>
        <translation>裁片超过 %1 个</translation>
    </message>
    <message>
        <source>%1 is to be cut in a quantity of %2, and is read once; mirror it for a pair</source>
        <translation>%1 的裁剪数量为 %2，但只读取一次；如需一对，请做镜像</translation>
    </message>
    <message>
        <source>it has no closed outline on layer 1 or 14</source>
        <translation>它在图层 1 或 14 上没有闭合轮廓</translation>
    </message>
    <message>
        <source>%1 notches and %2 inner lines are ignored</source>
        <translation>已忽略 %1 个剪口和 %2 条内部线</translation>
    </message>
    <message>
        <source>%1 entities of type %2 are not read</source>
        <translation>未读取 %1 个 %2 类型的图元</translation>
    </message>
    <message>
        <source>it has no panels</source>
        <translation>它没有裁片</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>此处应为列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>此处应为含 %1 个数的列表</translation>
    </message>
    <message>
        <source>units_in_meter must be a positive number</source>
        <translation>units_in_meter 必须是正数</translation>
    </message>
    <message>
        <source>edge %1 starts at vertex %2, which does not exist</source>
        <translation>边 %1 的起点是顶点 %2，但该顶点不存在</translation>
    </message>
    <message>
        <source>edge %1 does not end where the next one starts</source>
        <translation>边 %1 的终点不是下一条边的起点</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>边 %1</translation>
    </message>
    <message>
        <source>an arc needs a positive radius</source>
        <translation>圆弧的半径必须为正</translation>
    </message>
    <message>
        <source>%1 is not a kind of curve</source>
        <translation>%1 不是一种曲线</translation>
    </message>
    <message>
        <source>this curve needs %1 control points</source>
        <translation>这条曲线需要 %1 个控制点</translation>
    </message>
    <message>
        <source>a stitch needs two sides</source>
        <translation>缝线需要两侧</translation>
    </message>
    <message>
        <source>a stitch names edge %1 of the panel %2, which does not exist</source>
        <translation>有缝线指向裁片 %2 的边 %1，但该裁片不存在</translation>
    </message>
    <message>
        <source>the outline has no edge %1</source>
        <translation>轮廓没有边 %1</translation>
    </message>
    <message>
        <source>it is a binary DXF file; save it as ASCII</source>
        <translation>这是二进制 DXF 文件；请另存为 ASCII</translation>
    </message>
    <message>
        <source>it is not a garment, so it has no pattern</source>
        <translation>它不是服装，所以没有纸样</translation>
    </message>
    <message>
        <source>a pattern is written as .dxf or .svg</source>
        <translation>纸样只能写为 .dxf 或 .svg</translation>
    </message>
    <message>
        <source>its outline touches itself at edge %1; widen it there, or shorten edge_length</source>
        <translation>它的轮廓在边 %1 处与自身相触；请加宽该处，或减小 edge_length</translation>
    </message>
    <message>
        <source>it is too narrow to fill with triangles; widen it, or shorten edge_length</source>
        <translation>它太窄，无法用三角形填充；请加宽，或减小 edge_length</translation>
    </message>
    <message>
        <source>edge %1 is more than %2 m from the panel&apos;s origin; check the units</source>
        <translation>边 %1 距裁片原点超过 %2 m；请检查单位</translation>
    </message>
    <message>
        <source>its outline crosses itself: edge %1 crosses edge %2</source>
        <translation>它的轮廓自相交：边 %1 与边 %2 相交</translation>
    </message>
    <message>
        <source>it crosses edge %1 of the outline</source>
        <translation>它与轮廓的边 %1 相交</translation>
    </message>
    <message>
        <source>its edge %1 crosses a hole</source>
        <translation>它的边 %1 与一个孔相交</translation>
    </message>
    <message>
        <source>it has more than %1 corners</source>
        <translation>它的角点超过 %1 个</translation>
    </message>
    <message>
        <source>its outline needs at least 3 corners</source>
        <translation>它的轮廓至少需要 3 个角点</translation>
    </message>
    <message>
        <source>its outline encloses no area</source>
        <translation>它的轮廓没有围出面积</translation>
    </message>
    <message>
        <source>it is outside the panel</source>
        <translation>它在裁片之外</translation>
    </message>
    <message>
        <source>there are more than %1 seams</source>
        <translation>接缝超过 %1 条</translation>
    </message>
    <message>
        <source>it names no edge of %1</source>
        <translation>它没有指定 %1 的任何边</translation>
    </message>
    <message>
        <source>%1 has no edge %2; its edges are 0 to %3</source>
        <translation>%1 没有边 %2；它的边是 0 到 %3</translation>
    </message>
    <message>
        <source>edge %1 of %2 is sewn twice; it is already in %3</source>
        <translation>%2 的边 %1 被缝了两次；它已在 %3 中</translation>
    </message>
    <message>
        <source>it would have about %1 vertices, and the limit is %2; lengthen edge_length</source>
        <translation>它将有约 %1 个顶点，而上限是 %2；请增大 edge_length</translation>
    </message>
    <message>
        <source>edge %1 has more than 2 control points</source>
        <translation>边 %1 的控制点超过 2 个</translation>
    </message>
    <message>
        <source>edge %1 has two kinds of curve</source>
        <translation>边 %1 同时有两种曲线</translation>
    </message>
    <message>
        <source>it does not match drape_points and drape_corners; clear all three</source>
        <translation>它与 drape_points 和 drape_corners 不符；请将三者都清除</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a panel of the same garment</source>
        <translation>“%1”不是同一件服装的裁片</translation>
    </message>
    <message>
        <source>Open stitches</source>
        <translation>未闭合的缝线</translation>
    </message>
    <message>
        <source>Seams</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>Pairs of vertices that are drawn together and joined.</source>
        <translation>被拉到一起并接合的顶点对。</translation>
    </message>
    <message>
        <source>Rest shape</source>
        <translation>静止形状</translation>
    </message>
    <message>
        <source>The mesh keeps the folds that it was modelled with. Its UVs are flat, and are scaled to its area.</source>
        <translation>网格保留建模时的褶皱。它的 UV 是平的，并按网格面积缩放。</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Fabric zone</source>
        <translation>面料区域</translation>
    </message>
    <message>
        <source>Gives some parts or materials of a cloth another fabric.</source>
        <translation>让布料的某些部件或材质使用另一种面料。</translation>
    </message>
    <message>
        <source>The parts that it covers; all if none is named.</source>
        <translation>它覆盖的部件；未指定则为全部。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The materials that it covers; all if none is named.</source>
        <translation>它覆盖的材质；未指定则为全部。</translation>
    </message>
    <message>
        <source>mirroring needs this corner; stop mirroring the panel first</source>
        <translation>镜像需要这个角点；请先停止镜像此裁片</translation>
    </message>
    <message>
        <source>the dart is wider than its edge</source>
        <translation>省道比它所在的边还宽</translation>
    </message>
    <message>
        <source>only a straight edge can be a fold</source>
        <translation>只有直边才能作为对折线</translation>
    </message>
    <message>
        <source>Poplin</source>
        <translation>府绸</translation>
    </message>
    <message>
        <source>Chiffon</source>
        <translation>雪纺</translation>
    </message>
    <message>
        <source>Twill</source>
        <translation>斜纹布</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>帆布</translation>
    </message>
    <message>
        <source>Jersey</source>
        <translation>针织汗布</translation>
    </message>
    <message>
        <source>Along the warp</source>
        <translation>经向</translation>
    </message>
    <message>
        <source>The stretch stiffness along the grain.</source>
        <translation>沿布纹方向的拉伸刚度。</translation>
    </message>
    <message>
        <source>Along the weft</source>
        <translation>纬向</translation>
    </message>
    <message>
        <source>The stretch stiffness across the grain.</source>
        <translation>垂直于布纹方向的拉伸刚度。</translation>
    </message>
    <message>
        <source>On the bias</source>
        <translation>斜向</translation>
    </message>
    <message>
        <source>The stretch stiffness at 45° to the grain.</source>
        <translation>与布纹成 45° 方向的拉伸刚度。</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>布纹方向</translation>
    </message>
    <message>
        <source>The warp&apos;s direction, anticlockwise from a panel&apos;s +Y, or from a mesh&apos;s texture&apos;s V.</source>
        <translation>经纱的方向，从裁片的 +Y 或网格纹理的 V 起逆时针计。</translation>
    </message>
    <message>
        <source>Strain limit</source>
        <translation>应变上限</translation>
    </message>
    <message>
        <source>The fraction by which its threads can stretch before they lock.</source>
        <translation>纱线绷紧之前可以伸长的比例。</translation>
    </message>
    <message>
        <source>Warp shrinkage</source>
        <translation>经向缩率</translation>
    </message>
    <message>
        <source>The fraction of its length along the grain that it loses.</source>
        <translation>沿布纹方向缩短的比例。</translation>
    </message>
    <message>
        <source>Weft shrinkage</source>
        <translation>纬向缩率</translation>
    </message>
    <message>
        <source>The fraction of its width across the grain that it loses.</source>
        <translation>垂直于布纹方向缩窄的比例。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Its corners. Edge i runs from corner i to the next.</source>
        <translation>它的角点。边 i 从角点 i 连到下一个角点。</translation>
    </message>
    <message>
        <source>Bézier curves</source>
        <translation>贝塞尔曲线</translation>
    </message>
    <message>
        <source>[edge, u, v] for each control point, at most two for an edge. u goes from 0 to 1 along its chord, and v to the left.</source>
        <translation>每个控制点为 [边, u, v]，每条边最多两个。u 沿弦从 0 到 1，v 指向左侧。</translation>
    </message>
    <message>
        <source>Curve points</source>
        <translation>曲线点</translation>
    </message>
    <message>
        <source>[edge, u, v] for each point that an edge passes through, in order.</source>
        <translation>边依次经过的每个点为 [边, u, v]。</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>[edge, bulge] for each arc. The bulge is the tangent of a quarter of its angle, anticlockwise.</source>
        <translation>每段圆弧为 [边, 凸度]。凸度是其圆心角四分之一的正切，逆时针为正。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印花</translation>
    </message>
    <message>
        <source>An image that is repeated over the fabric, upright along the grain.</source>
        <translation>在面料上重复的图像，沿布纹方向正立。</translation>
    </message>
    <message>
        <source>Print width</source>
        <translation>印花宽度</translation>
    </message>
    <message>
        <source>The real width of one repeat.</source>
        <translation>一个花回的实际宽度。</translation>
    </message>
    <message>
        <source>Garment</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Flat panels that are sewn together round a body, and then drape.</source>
        <translation>围绕身体缝合、然后自然悬垂的平面裁片。</translation>
    </message>
    <message>
        <source>Edge length</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>The size of its triangles. Shorter edges give finer folds, and take longer.</source>
        <translation>三角形的大小。边越短，褶皱越细，耗时也越长。</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>裁片</translation>
    </message>
    <message>
        <source>A flat piece of a garment. Its outline runs anticlockwise on its right side.</source>
        <translation>服装的一块平面衣片。从正面看，其轮廓沿逆时针方向。</translation>
    </message>
    <message>
        <source>Wrap radius</source>
        <translation>卷绕半径</translation>
    </message>
    <message>
        <source>It starts curved round an arm or a waist this far behind it; flat if 0.</source>
        <translation>开始时绕着位于其后方这一距离处的手臂或腰部弯曲；为 0 则是平的。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>钉固</translation>
    </message>
    <message>
        <source>Edges that stay where they are placed.</source>
        <translation>保持在放置位置不动的边。</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>松紧带</translation>
    </message>
    <message>
        <source>Edges that an elastic gathers.</source>
        <translation>被松紧带抽缩的边。</translation>
    </message>
    <message>
        <source>Elastic length</source>
        <translation>松紧带长度</translation>
    </message>
    <message>
        <source>The elastic&apos;s length at rest, as a fraction of its edge&apos;s.</source>
        <translation>松紧带的静止长度与所在边长度之比。</translation>
    </message>
    <message>
        <source>Elastic strength</source>
        <translation>松紧带强度</translation>
    </message>
    <message>
        <source>The force that doubles the elastic&apos;s length.</source>
        <translation>把松紧带拉长一倍所需的力。</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>悬垂形状</translation>
    </message>
    <message>
        <source>Where an earlier mesh of it hung. It starts from there instead of flat.</source>
        <translation>它先前的网格悬垂的位置。它从那里开始，而不是从平面开始。</translation>
    </message>
    <message>
        <source>Drape points</source>
        <translation>悬垂点</translation>
    </message>
    <message>
        <source>The vertices of that mesh in the pattern, the outline&apos;s first.</source>
        <translation>该网格在纸样中的顶点，轮廓上的排在最前。</translation>
    </message>
    <message>
        <source>Drape corners</source>
        <translation>悬垂角点</translation>
    </message>
    <message>
        <source>The vertex at each corner of that mesh, and then the count of its outline&apos;s.</source>
        <translation>该网格每个角点处的顶点，最后是轮廓顶点的数量。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>排布</translation>
    </message>
    <message>
        <source>Where it lies in the Pattern dock.</source>
        <translation>它在纸样面板中的位置。</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>The Pattern dock keeps it symmetric about its own Y axis.</source>
        <translation>纸样面板使它关于自身的 Y 轴保持对称。</translation>
    </message>
    <message>
        <source>Mirror image of</source>
        <translation>镜像自</translation>
    </message>
    <message>
        <source>The Pattern dock keeps its outline the mirror image of that panel&apos;s.</source>
        <translation>纸样面板使它的轮廓保持为那个裁片的镜像。</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>Joins two runs of edges. If their lengths differ, the longer is gathered.</source>
        <translation>接合两段边。若长度不同，较长的一段会被抽褶。</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>第一裁片</translation>
    </message>
    <message>
        <source>The panel on one side.</source>
        <translation>一侧的裁片。</translation>
    </message>
    <message>
        <source>Its edges</source>
        <translation>它的边</translation>
    </message>
    <message>
        <source>The first panel&apos;s edges, in order.</source>
        <translation>第一裁片的边，按顺序排列。</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>第二裁片</translation>
    </message>
    <message>
        <source>The panel on the other side, which may be the same.</source>
        <translation>另一侧的裁片，可以是同一个。</translation>
    </message>
    <message>
        <source>The second panel&apos;s edges, in order.</source>
        <translation>第二裁片的边，按顺序排列。</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Start meets start. Otherwise each side&apos;s start meets the other&apos;s end.</source>
        <translation>起点对起点。否则每一侧的起点对另一侧的终点。</translation>
    </message>
    <message>
        <source>Fold angle</source>
        <translation>折叠角</translation>
    </message>
    <message>
        <source>How far the second panel folds over onto the first one&apos;s right side.</source>
        <translation>第二裁片朝第一裁片正面翻折的角度。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>An opening that is cut out of a panel.</source>
        <translation>在裁片上剪出的开口。</translation>
    </message>
    <message>
        <source>Fold line</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>A crease that is pressed into a panel, as for a pleat or a lapel.</source>
        <translation>熨压在裁片上的折痕，例如用于褶裥或驳领。</translation>
    </message>
    <message>
        <source>The line, in the panel&apos;s plane.</source>
        <translation>这条线，位于裁片平面内。</translation>
    </message>
    <message>
        <source>A positive angle folds the right sides together.</source>
        <translation>角度为正时，正面相对折叠。</translation>
    </message>
    <message>
        <source>%1: no fabric with that warp and weft is so stiff on the bias, so stretch_bias is %2 N/m</source>
        <translation>%1：具有这种经向和纬向刚度的面料，斜向不可能这么硬，因此 stretch_bias 取 %2 N/m</translation>
    </message>
    <message>
        <source>the mesh has no materials</source>
        <translation>网格没有材质</translation>
    </message>
    <message>
        <source>there is no material &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有材质“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>%1 covers no triangle of %2</source>
        <translation>%1 没有覆盖 %2 的任何三角形</translation>
    </message>
    <message>
        <source>the mesh has no UVs to take it from</source>
        <translation>网格没有可供使用的 UV</translation>
    </message>
    <message>
        <source>%1: the UVs of %2 triangles have no area, so those keep the mesh&apos;s size</source>
        <translation>%1：有 %2 个三角形的 UV 没有面积，它们保持网格中的大小</translation>
    </message>
    <message>
        <source>its seams leave none of its triangles open</source>
        <translation>它的接缝使所有三角形都退化了</translation>
    </message>
    <message>
        <source>%1 can&apos;t be closed: at frame %2, %3 of its stitches are still open, by up to %4 mm</source>
        <translation>%1 无法闭合：在第 %2 帧，仍有 %3 针未闭合，最大间隙为 %4 mm</translation>
    </message>
    <message>
        <source>draw it on a panel</source>
        <translation>请画在裁片上</translation>
    </message>
    <message>
        <source>add a body first</source>
        <translation>请先添加一个身体</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>T 恤</translation>
    </message>
    <message>
        <source>Four jersey panels are sewn round the mannequin. Drag the hem in the pattern to lengthen it.</source>
        <translation>四块针织裁片围着人台缝合。在纸样中拖动下摆即可加长。</translation>
    </message>
    <message>
        <source>Tiered dress</source>
        <translation>蛋糕裙</translation>
    </message>
    <message>
        <source>Three tiers of poplin are gathered onto a bodice, and then the mannequin walks.</source>
        <translation>三层府绸抽褶后缝到衣身上，然后人台开始行走。</translation>
    </message>
    <message>
        <source>the project reads this file, so it must not be replaced; choose another name</source>
        <translation>项目要读取此文件，因此不能替换它；请另选一个名称</translation>
    </message>
    <message>
        <source>the file has changed since this frame was made</source>
        <translation>生成此帧之后，该文件已被修改</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>分米</translation>
    </message>
    <message>
        <source>Rest positions</source>
        <translation>静止位置</translation>
    </message>
    <message>
        <source>Each vertex&apos;s place in the rest shape, before the transform, if that is no longer the mesh&apos;s.</source>
        <translation>静止形状与网格不同时，各顶点在静止形状中的位置（变换之前）。</translation>
    </message>
    <message>
        <source>Each vertex&apos;s initial position, before the transform. The rest shape stays as it is.</source>
        <translation>各顶点的初始位置（变换之前）。静止形状保持不变。</translation>
    </message>
    <message>
        <source>Timed pin</source>
        <translation>定时钉固</translation>
    </message>
    <message>
        <source>Holds vertices of a cloth where they are at its start. After its end they are free, even the cloth&apos;s own pins.</source>
        <translation>将布料的顶点固定在它开始时所在的位置。结束后这些顶点恢复自由，布料自身的钉固点也不例外。</translation>
    </message>
    <message>
        <source>Slurm job %1 is still at work in this folder, so this sweep waits for it</source>
        <translation>Slurm 作业 %1 仍在此文件夹中运行，本次参数扫描将等待它结束</translation>
    </message>
    <message>
        <source>runs.csv has %1 more warnings</source>
        <translation>runs.csv 中还有 %1 条警告</translation>
    </message>
    <message>
        <source>Triangles with their materials and images, in a file for each frame.</source>
        <translation>三角形及其材质和图像，每帧一个文件。</translation>
    </message>
    <message>
        <source>most engines can&apos;t play more than %1 morph targets, and this file has %2; export fewer frames, or a point cache</source>
        <translation>多数引擎无法播放超过 %1 个变形目标，而此文件有 %2 个；请减少导出的帧数，或改用点缓存</translation>
    </message>
    <message>
        <source>some engines, such as Filament and Bevy, play at most %1 morph targets, and this file has %2</source>
        <translation>Filament、Bevy 等引擎最多只能播放 %1 个变形目标，而此文件有 %2 个</translation>
    </message>
    <message>
        <source>%1 has %2 vertices that no face uses, so it won&apos;t fit this cache of %3; export frame 0 as an OBJ, and apply the cache to that</source>
        <translation>%1 中有 %2 个顶点未被任何面使用，因此与这个含 %3 个顶点的缓存不匹配；请将第 0 帧导出为 OBJ，再对它应用缓存</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, BMP, GIF, TGA, TIFF or WebP image</source>
        <translation>它不是 PNG、JPEG、BMP、GIF、TGA、TIFF 或 WebP 图像</translation>
    </message>
    <message>
        <source>it has more than %1 pixels</source>
        <translation>它的像素超过 %1 个</translation>
    </message>
    <message>
        <source>the glTF feature %1 is ignored</source>
        <translation>已忽略 glTF 特性 %1</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1; export it without that</source>
        <translation>它需要 glTF 扩展 %1；请在导出时关闭该扩展</translation>
    </message>
    <message>
        <source>the colour of &quot;%1&quot; is not one or three numbers, and is left out</source>
        <translation>“%1”的颜色不是一个或三个数字，已略去</translation>
    </message>
    <message>
        <source>%1 has no room in frame %2, and lets %3 through instead of stretching further</source>
        <translation>%1 在第 %2 帧已无处可去，因此让 %3 穿过，而不再继续拉伸</translation>
    </message>
    <message>
        <source>%1 is stretched by %2 per cent in frame %3; check its pins, and what it is caught on</source>
        <translation>%1 在第 %3 帧被拉伸了百分之 %2；请检查它的钉固点，以及它被什么挂住</translation>
    </message>
    <message>
        <source>%1: %2 triangles repeat others, and are not simulated</source>
        <translation>%1：有 %2 个三角形与其他三角形重复，不参与模拟</translation>
    </message>
    <message>
        <source>%1: its thickness is %2 times the length of its edges, so it will be very slow; check its units and scale, or lower the thickness</source>
        <translation>%1：厚度是边长的 %2 倍，模拟会非常慢；请检查单位和缩放，或减小厚度</translation>
    </message>
    <message>
        <source>%1: these columns of its table are not used: %2</source>
        <translation>%1：表格中的这些列未被使用：%2</translation>
    </message>
    <message>
        <source>G = %1 does not suit its units; use %2 for metres and seconds, or %3 for au and days</source>
        <translation>G = %1 与表格的单位不符；米和秒请用 %2，天文单位和日请用 %3</translation>
    </message>
    <message>
        <source>it has no column &quot;epoch&quot;, so it starts at its latest &quot;tp&quot;, %1</source>
        <translation>表格没有“epoch”列，因此从最晚的“tp”（%1）开始</translation>
    </message>
    <message>
        <source>it is not a Julian date</source>
        <translation>它不是儒略日</translation>
    </message>
    <message>
        <source>no orbit has a = %1 and e = %2; a parabola needs q, and the true anomaly or tp</source>
        <translation>不存在 a = %1 且 e = %2 的轨道；抛物线需要 q，以及真近点角或 tp</translation>
    </message>
    <message>
        <source>only %1 is read, and not the %2 other stars; filter the archive&apos;s table by host name</source>
        <translation>只读取了 %1，其余 %2 颗恒星未读取；请在档案库中按宿主星名称筛选表格</translation>
    </message>
    <message>
        <source>%1 is left out, and its planets go round the system&apos;s heaviest body</source>
        <translation>已略去 %1，它的行星将绕系统中最重的天体运行</translation>
    </message>
    <message>
        <source>%1 has no mass in this file, and is given the Sun&apos;s</source>
        <translation>此文件未给出 %1 的质量，已采用太阳质量</translation>
    </message>
    <message>
        <source>%1 has no orbit in this file, and is left out</source>
        <translation>此文件未给出 %1 的轨道，已将其略去</translation>
    </message>
    <message>
        <source>%1 has no mass in this file, so it pulls nothing</source>
        <translation>此文件未给出 %1 的质量，因此它不产生引力</translation>
    </message>
    <message>
        <source>this ephemeris has another reference frame than the one before it</source>
        <translation>此星历的参考系与前一个不同</translation>
    </message>
    <message>
        <source>this ephemeris starts on %1, and the one before it on %2; ask Horizons for one date</source>
        <translation>此星历始于 %1，而前一个始于 %2；请向 Horizons 查询同一日期</translation>
    </message>
    <message>
        <source>the column &quot;M&quot; is read as the mass; name a mean anomaly &quot;ma&quot;</source>
        <translation>“M”列被当作质量；平近点角请命名为“ma”</translation>
    </message>
    <message>
        <source>the column &quot;M&quot; is read as the mean anomaly, so the bodies have no mass; name a mass &quot;mass&quot;</source>
        <translation>“M”列被当作平近点角，因此天体没有质量；质量请命名为“mass”</translation>
    </message>
    <message>
        <source>the unit &quot;%1&quot; of the column &quot;%2&quot; is not known, so its numbers are used as they are</source>
        <translation>无法识别“%2”列的单位“%1”，其数值将按原样使用</translation>
    </message>
    <message>
        <source>the heading &quot;%1&quot; is not understood; use headings such as &quot;name,mass,x,y,z,vx,vy,vz&quot;</source>
        <translation>无法识别表头“%1”；请使用“name,mass,x,y,z,vx,vy,vz”这样的表头</translation>
    </message>
    <message>
        <source>its bodies fill %1 per cent of its walls, and will jam; use fewer or smaller bodies, or wider walls</source>
        <translation>天体占据了围墙内空间的百分之 %1，将会卡住；请减少或缩小天体，或加宽围墙</translation>
    </message>
    <message>
        <source>%1 and %2 go round each other %3 times in a frame, which takes very many steps; check G, lower the time_scale, or set a softening</source>
        <translation>%1 和 %2 每帧互绕 %3 圈，需要极多的步数；请检查 G、降低 time_scale，或设置软化长度</translation>
    </message>
    <message>
        <source>a frame takes %1 steps of %2, so it will be very slow; raise the step or lower the time_scale</source>
        <translation>每帧需要 %1 步，每步 %2，模拟会非常慢；请增大 step 或降低 time_scale</translation>
    </message>
    <message>
        <source>its close pairs need %1 steps a frame; for a crowd, set the integrator to leapfrog, and a softening</source>
        <translation>近距离的天体对使每帧需要 %1 步；天体众多时，请将积分器设为蛙跳法并设置软化长度</translation>
    </message>
    <message>
        <source>this ffmpeg has no H.264 encoder, so the video is MPEG-4, which browsers don&apos;t play</source>
        <translation>此 ffmpeg 没有 H.264 编码器，因此视频为 MPEG-4 格式，浏览器无法播放</translation>
    </message>
    <message>
        <source>Proxy edge length</source>
        <translation>代理网格边长</translation>
    </message>
    <message>
        <source>Simulates a coarser copy, which carries the mesh and alone is kept from crossing. 0 is off.</source>
        <translation>模拟一份较粗的副本，由它带动原网格；只有该副本保证不穿插。0 表示关闭。</translation>
    </message>
    <message>
        <source>a step of %1 never leads from %2 to %3</source>
        <translation>步长 %1 无法从 %2 到达 %3</translation>
    </message>
    <message>
        <source>expected a JSON list such as [1, 2] or [&quot;silk&quot;, &quot;wool&quot;], or a range such as 0:1:0.25, but found %1</source>
        <translation>应为 JSON 列表（如 [1, 2] 或 [&quot;silk&quot;, &quot;wool&quot;]）或范围（如 0:1:0.25），但得到的是 %1</translation>
    </message>
    <message>
        <source>a contact sheet shows at most %1 runs</source>
        <translation>缩略图总览最多显示 %1 次运行</translation>
    </message>
    <message>
        <source>--plot needs a --measure, and numbers in the first --vary</source>
        <translation>--plot 需要 --measure，且第一个 --vary 必须是数字</translation>
    </message>
    <message>
        <source>expected an object&apos;s quantity, such as dress.energy or max:ball.position[0].y</source>
        <translation>应为对象的某个量，如 dress.energy 或 max:ball.position[0].y</translation>
    </message>
    <message>
        <source>there is no such quantity; the nearest is &quot;%1&quot;</source>
        <translation>没有这个量；最接近的是“%1”</translation>
    </message>
    <message>
        <source>nothing is recorded for &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有“%1”的记录；最接近的是“%2”</translation>
    </message>
    <message>
        <source>One file with meshes and their materials. What deforms has a morph target for each frame.</source>
        <translation>单个文件，包含网格及其材质。会变形的对象每帧有一个变形目标。</translation>
    </message>
    <message>
        <source>The density, with any colour, fire and velocity, in a file for each frame.</source>
        <translation>密度，以及颜色、火焰和速度（如有），每帧一个文件。</translation>
    </message>
    <message>
        <source>Every vertex, point or cell of every frame as one array, for Python.</source>
        <translation>所有帧的全部顶点、点或单元组成一个数组，供 Python 使用。</translation>
    </message>
    <message>
        <source>Universal Scene Description</source>
        <translation>通用场景描述（USD）</translation>
    </message>
    <message>
        <source>Meshes, points, cameras and volumes, for Blender, Houdini, Maya and others.</source>
        <translation>网格、点、摄像机和体积，可用于 Blender、Houdini、Maya 等。</translation>
    </message>
    <message>
        <source>a %1 file holds one object, so choose one; a whole scene needs one of %2</source>
        <translation>%1 文件只能容纳一个对象，请选择一个；导出整个场景须用以下格式之一：%2</translation>
    </message>
    <message>
        <source>it changes its size in frame %1</source>
        <translation>它的大小在第 %1 帧发生了变化</translation>
    </message>
    <message>
        <source>%1: glTF takes only its first %2 points; .usda takes them all</source>
        <translation>%1：glTF 只包含其前 %2 个点；.usda 可包含全部</translation>
    </message>
    <message>
        <source>%1: glTF can&apos;t animate a field of view, so it keeps its first</source>
        <translation>%1：glTF 不支持视场角动画，因此保留其初始值</translation>
    </message>
    <message>
        <source>%1 is left out, since glTF has no volumes; .usda has</source>
        <translation>glTF 不支持体积，因此未包含 %1；.usda 支持</translation>
    </message>
    <message>
        <source>its points live so briefly that the array would be mostly empty; export a .csv, or fewer frames</source>
        <translation>这些点存在的时间太短，数组将大部分为空；请导出 .csv，或减少帧数</translation>
    </message>
    <message>
        <source>only a vector without keys can be set by its components</source>
        <translation>只有不带关键帧的向量才能按分量设置</translation>
    </message>
    <message>
        <source>Numbered grid</source>
        <translation>带刻度的网格</translation>
    </message>
    <message>
        <source>Writes the coordinates along the grid&apos;s axes.</source>
        <translation>沿网格的坐标轴标出坐标。</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>The lights on meshes, balls and smoke.</source>
        <translation>照在网格、小球和烟雾上的灯光。</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>影棚</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>Dramatic</source>
        <translation>戏剧光</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Light angle</source>
        <translation>光照角度</translation>
    </message>
    <message>
        <source>Turns the main light about the vertical.</source>
        <translation>使主光绕竖直轴旋转。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>A plain colour behind everything, in place of the studio&apos;s wall.</source>
        <translation>位于一切之后的纯色，用来代替影棚的背景墙。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>How it goes from one key of its position to the next.</source>
        <translation>它如何从一个位置关键帧移动到下一个。</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Round its subject</source>
        <translation>环绕主体</translation>
    </message>
    <message>
        <source>Restart with another seed</source>
        <translation>换一个种子重新开始</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Carries a ball or a rigid body along a path. A drag records one.</source>
        <translation>沿路径搬运小球或刚体。拖动时会记录一个。</translation>
    </message>
    <message>
        <source>The ball or rigid body that it carries.</source>
        <translation>它所搬运的小球或刚体。</translation>
    </message>
    <message>
        <source>Held point</source>
        <translation>抓取点</translation>
    </message>
    <message>
        <source>From the body&apos;s centre, along its own axes.</source>
        <translation>相对于物体中心，沿其自身坐标轴。</translation>
    </message>
    <message>
        <source>Where the held point is pulled to.</source>
        <translation>抓取点被拉向的位置。</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>直尺</translation>
    </message>
    <message>
        <source>Shows the distance between two objects or points.</source>
        <translation>显示两个对象或两点之间的距离。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The object that its first end follows.</source>
        <translation>第一个端点所跟随的对象。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The object that its second end follows.</source>
        <translation>第二个端点所跟随的对象。</translation>
    </message>
    <message>
        <source>Its two ends, where they follow no object.</source>
        <translation>两个端点不跟随对象时的位置。</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>量角器</translation>
    </message>
    <message>
        <source>Shows the angle between two arms.</source>
        <translation>显示两条边之间的夹角。</translation>
    </message>
    <message>
        <source>First arm</source>
        <translation>第一条边</translation>
    </message>
    <message>
        <source>The object that its first arm points at.</source>
        <translation>第一条边所指向的对象。</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The object that its vertex follows.</source>
        <translation>顶点所跟随的对象。</translation>
    </message>
    <message>
        <source>Second arm</source>
        <translation>第二条边</translation>
    </message>
    <message>
        <source>The object that its second arm points at.</source>
        <translation>第二条边所指向的对象。</translation>
    </message>
    <message>
        <source>The first arm&apos;s end, the vertex and the second arm&apos;s end. An arm that follows no object keeps its direction.</source>
        <translation>第一条边的端点、顶点和第二条边的端点。不跟随对象的边保持其方向。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Text in the scene, or on a card in the picture&apos;s corner.</source>
        <translation>场景中的文字，或画面角落卡片上的文字。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>What it says. Keys change it in time.</source>
        <translation>显示的内容。可用关键帧使其随时间变化。</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>位置方式</translation>
    </message>
    <message>
        <source>Where it is shown.</source>
        <translation>显示在何处。</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>在场景中</translation>
    </message>
    <message>
        <source>On a card</source>
        <translation>在卡片上</translation>
    </message>
    <message>
        <source>Fills the space below a level, and slows and buoys what is in it.</source>
        <translation>充满某一液面以下的空间，使其中的物体减速并受到浮力。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>测量工具</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光泽</translation>
    </message>
    <message>
        <source>Multiplies the fabric&apos;s own gloss, which is how silk and leather shine.</source>
        <translation>乘以面料自身的光泽，即丝绸和皮革的反光。</translation>
    </message>
    <message>
        <source>Sheen</source>
        <translation>绒光</translation>
    </message>
    <message>
        <source>Multiplies the fabric&apos;s own sheen, which is how fibres glow at the outline.</source>
        <translation>乘以面料自身的绒光，即纤维在轮廓处的微光。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a body of this star system</source>
        <translation>“%1”不是此恒星系统中的天体</translation>
    </message>
    <message>
        <source>a body can&apos;t orbit itself</source>
        <translation>天体不能绕自身运行</translation>
    </message>
    <message>
        <source>Distance from its primary</source>
        <translation>到主天体的距离</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>半长轴</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>Pericentre</source>
        <translation>近拱点</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>轨道倾角</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>升交点</translation>
    </message>
    <message>
        <source>Argument of pericentre</source>
        <translation>近拱点幅角</translation>
    </message>
    <message>
        <source>Specific orbital energy</source>
        <translation>比轨道能</translation>
    </message>
    <message>
        <source>%1: it does nothing at frame %2, since its body is absent or fixed</source>
        <translation>%1：它在第 %2 帧不起作用，因为其天体不存在或已固定</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>An engine&apos;s burn: a body&apos;s velocity changes at one instant.</source>
        <translation>发动机点火：天体的速度在一瞬间改变。</translation>
    </message>
    <message>
        <source>The body that fires its engine.</source>
        <translation>进行点火的天体。</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>The body that its directions refer to. By default, the one that it orbits.</source>
        <translation>各方向所参照的天体。默认为它所环绕的天体。</translation>
    </message>
    <message>
        <source>Change of velocity</source>
        <translation>速度增量</translation>
    </message>
    <message>
        <source>Along its velocity, along its orbit&apos;s normal, and outward.</source>
        <translation>沿速度方向、沿轨道法向和向外。</translation>
    </message>
    <message>
        <source>Mass variation</source>
        <translation>质量变化</translation>
    </message>
    <message>
        <source>The scene&apos;s seed makes each ball heavier or lighter by up to this fraction, at the same density.</source>
        <translation>场景的种子使每个球的质量增减至多这一比例，密度不变。</translation>
    </message>
    <message>
        <source>a body of this shape needs a mesh</source>
        <translation>这种形状的刚体需要网格</translation>
    </message>
    <message>
        <source>the mesh encloses no volume, so it can&apos;t be a rigid body</source>
        <translation>该网格没有围成体积，因此不能作为刚体</translation>
    </message>
    <message>
        <source>%1: its mesh is not closed, so its centre of mass and inertia are estimates</source>
        <translation>%1：其网格不封闭，因此质心和转动惯量只是估计值</translation>
    </message>
    <message>
        <source>a rigid body must be between 0.01 mm and 10 km across; check its scale and units</source>
        <translation>刚体的尺寸必须在 0.01 mm 到 10 km 之间；请检查其缩放和单位</translation>
    </message>
    <message>
        <source>it joins &quot;%1&quot; to itself</source>
        <translation>它把“%1”连接到了自身</translation>
    </message>
    <message>
        <source>the axis has no direction</source>
        <translation>该轴没有方向</translation>
    </message>
    <message>
        <source>Rigid box</source>
        <translation>刚体方块</translation>
    </message>
    <message>
        <source>Rigid sphere</source>
        <translation>刚体球</translation>
    </message>
    <message>
        <source>Rigid cylinder</source>
        <translation>刚体圆柱</translation>
    </message>
    <message>
        <source>Mechanics</source>
        <translation>力学</translation>
    </message>
    <message>
        <source>Rotation quaternion W</source>
        <translation>旋转四元数 W</translation>
    </message>
    <message>
        <source>Rotation quaternion X</source>
        <translation>旋转四元数 X</translation>
    </message>
    <message>
        <source>Rotation quaternion Y</source>
        <translation>旋转四元数 Y</translation>
    </message>
    <message>
        <source>Rotation quaternion Z</source>
        <translation>旋转四元数 Z</translation>
    </message>
    <message>
        <source>Angular velocity X</source>
        <translation>角速度 X</translation>
    </message>
    <message>
        <source>Angular velocity Y</source>
        <translation>角速度 Y</translation>
    </message>
    <message>
        <source>Angular velocity Z</source>
        <translation>角速度 Z</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>转动动能</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>松弛量</translation>
    </message>
    <message>
        <source>Force carried</source>
        <translation>承受的力</translation>
    </message>
    <message>
        <source>%1: it is pulled apart at frame %2; the masses differ too much, or something forces it</source>
        <translation>%1：它在第 %2 帧被拉开；质量相差过大，或有物体强行拉扯</translation>
    </message>
    <message>
        <source>%1: it starts inside another solid, and is slowly pushed out</source>
        <translation>%1：它起始时位于另一个实体内部，将被缓慢推出</translation>
    </message>
    <message>
        <source>%1: it is too fast for its size at frame %2, and may pass through things</source>
        <translation>%1：它在第 %2 帧的速度相对其尺寸过快，可能会穿过物体</translation>
    </message>
    <message>
        <source>its motion grew without bound at frame %1</source>
        <translation>它的运动在第 %1 帧发散</translation>
    </message>
    <message>
        <source>the scene has %1 rigid bodies, and the limit is %2</source>
        <translation>场景中有 %1 个刚体，上限为 %2</translation>
    </message>
    <message>
        <source>A solid of this shape, or the inside of a mesh.</source>
        <translation>这种形状的实体，或网格的内部。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>The lengths of a box&apos;s sides.</source>
        <translation>方块各边的长度。</translation>
    </message>
    <message>
        <source>Of a sphere or a cylinder. Unset, it is half the size along X.</source>
        <translation>用于球或圆柱。未设置时为 X 方向尺寸的一半。</translation>
    </message>
    <message>
        <source>Of a cylinder, along its own Y axis. Unset, it is the size along Y.</source>
        <translation>圆柱沿自身 Y 轴的长度。未设置时为 Y 方向的尺寸。</translation>
    </message>
    <message>
        <source>Rigid body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>A solid that falls, slides, rolls and tumbles. Its position is its centre of mass.</source>
        <translation>会下落、滑动、滚动和翻转的实体。其位置即其质心。</translation>
    </message>
    <message>
        <source>It is spread evenly through the solid.</source>
        <translation>质量在实体内均匀分布。</translation>
    </message>
    <message>
        <source>The fraction of the approach speed that is kept in a bounce. Two bodies use the larger.</source>
        <translation>反弹时保留的接近速度的比例。两个刚体相碰时取较大者。</translation>
    </message>
    <message>
        <source>Its spin at the start, about the world&apos;s axes.</source>
        <translation>初始时绕世界坐标轴的自转。</translation>
    </message>
    <message>
        <source>First body</source>
        <translation>第一个刚体</translation>
    </message>
    <message>
        <source>The rigid body that it holds.</source>
        <translation>它所连接的刚体。</translation>
    </message>
    <message>
        <source>Second body</source>
        <translation>第二个刚体</translation>
    </message>
    <message>
        <source>The rigid body at its other end; the world if this is empty.</source>
        <translation>另一端的刚体；留空则连接到世界。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>Least angle</source>
        <translation>最小角度</translation>
    </message>
    <message>
        <source>How far it may turn back from where it starts.</source>
        <translation>可从初始位置向后转动的角度。</translation>
    </message>
    <message>
        <source>Greatest angle</source>
        <translation>最大角度</translation>
    </message>
    <message>
        <source>How far it may turn on from where it starts.</source>
        <translation>可从初始位置向前转动的角度。</translation>
    </message>
    <message>
        <source>Least travel</source>
        <translation>最小行程</translation>
    </message>
    <message>
        <source>How far it may slide back from where it starts.</source>
        <translation>可从初始位置向后滑动的距离。</translation>
    </message>
    <message>
        <source>Greatest travel</source>
        <translation>最大行程</translation>
    </message>
    <message>
        <source>How far it may slide on from where it starts.</source>
        <translation>可从初始位置向前滑动的距离。</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>马达</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>马达速度</translation>
    </message>
    <message>
        <source>The rate at which the motor turns the first body about the axis.</source>
        <translation>马达驱动第一个刚体绕轴转动的速率。</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>马达力矩</translation>
    </message>
    <message>
        <source>The most that the motor gives; 0 turns it off. At a speed of 0 it is a brake.</source>
        <translation>马达的最大输出；0 表示关闭。速度为 0 时相当于刹车。</translation>
    </message>
    <message>
        <source>The speed at which the motor moves the first body along the axis.</source>
        <translation>马达驱动第一个刚体沿轴移动的速度。</translation>
    </message>
    <message>
        <source>Motor force</source>
        <translation>马达推力</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Holds a rigid body to another, or to the world.</source>
        <translation>把一个刚体连接到另一个刚体或世界。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A rope runs from the centre of the first body to that of the second, or to its position.</source>
        <translation>绳从第一个刚体的中心连到第二个刚体的中心，或连到自身的位置。</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>Ball joint</source>
        <translation>球关节</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑轨</translation>
    </message>
    <message>
        <source>Fixed joint</source>
        <translation>固定关节</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳</translation>
    </message>
    <message>
        <source>What it turns about or slides along, in the world at the start.</source>
        <translation>它绕之转动或沿之滑动的方向，以初始时的世界坐标表示。</translation>
    </message>
    <message>
        <source>Unset, the rope is just taut at the start.</source>
        <translation>未设置时，绳在初始时恰好绷紧。</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>刚体相互碰撞</translation>
    </message>
    <message>
        <source>Whether its two bodies also collide with each other. On a rope they always do.</source>
        <translation>它的两个刚体是否也相互碰撞。用绳连接时总会碰撞。</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>A massless spring from the centre of a rigid body to that of another, or to its position.</source>
        <translation>无质量的弹簧，从一个刚体的中心连到另一个刚体的中心，或连到自身的位置。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Its force for each metre of stretch.</source>
        <translation>每伸长一米产生的力。</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>The length at which it neither pulls nor pushes.</source>
        <translation>既不拉也不推时的长度。</translation>
    </message>
    <message>
        <source>Its force against each m/s at which its length changes.</source>
        <translation>长度每以 1 m/s 变化所产生的阻力。</translation>
    </message>
    <message>
        <source>the text is too long for smoke to form; the limit is %1 bytes</source>
        <translation>文字太长，烟雾无法形成；上限为 %1 字节</translation>
    </message>
    <message>
        <source>no installed font has the character &quot;%1&quot;</source>
        <translation>已安装的字体都没有字符“%1”</translation>
    </message>
    <message>
        <source>there is no text for the smoke to form</source>
        <translation>没有可供烟雾形成的文字</translation>
    </message>
    <message>
        <source>Smoke colour</source>
        <translation>烟雾颜色</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Text target</source>
        <translation>文字目标</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no surface to emit from</source>
        <translation>“%1”没有可供发射的表面</translation>
    </message>
    <message>
        <source>a target needs a mesh, or the shape &quot;text&quot;</source>
        <translation>目标需要网格，或使用形状“text”</translation>
    </message>
    <message>
        <source>Turbulence finer than a cell, which the air carries. It is added only when the smoke is rendered.</source>
        <translation>比单元更细的湍流，随空气流动。仅在渲染烟雾时添加。</translation>
    </message>
    <message>
        <source>Flame brightness</source>
        <translation>火焰亮度</translation>
    </message>
    <message>
        <source>How brightly fire is drawn, and lights what is round it.</source>
        <translation>火焰绘制的亮度，以及它照亮周围的程度。</translation>
    </message>
    <message>
        <source>Burn rate</source>
        <translation>燃烧速率</translation>
    </message>
    <message>
        <source>How quickly fuel burns. Lower values give taller flames.</source>
        <translation>燃料燃烧的快慢。数值越小，火焰越高。</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>How quickly hot air loses its heat.</source>
        <translation>热空气散热的快慢。</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>烟灰</translation>
    </message>
    <message>
        <source>The smoke that one unit of fuel leaves.</source>
        <translation>一单位燃料留下的烟雾。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Record the velocity</source>
        <translation>记录速度</translation>
    </message>
    <message>
        <source>Keeps the air&apos;s velocity in every cell, for motion blur in other programs. Takes grow several times.</source>
        <translation>保存每个单元中的空气速度，供其他程序计算运动模糊。镜次会增大数倍。</translation>
    </message>
    <message>
        <source>Emits smoke or fuel: in a sphere, inside a mesh, or from a body&apos;s surface.</source>
        <translation>发射烟雾或燃料：在球内、网格内部，或从物体表面。</translation>
    </message>
    <message>
        <source>The density added each second where it emits.</source>
        <translation>在发射处每秒增加的密度。</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>The fuel added each second. It burns by itself into flame, heat and soot.</source>
        <translation>每秒加入的燃料。它会自行燃烧，产生火焰、热量和烟灰。</translation>
    </message>
    <message>
        <source>The colour that its smoke carries. It tints the colour of the box&apos;s smoke.</source>
        <translation>其烟雾携带的颜色。它会给盒中烟雾的颜色着色。</translation>
    </message>
    <message>
        <source>What it blows the air at; 0 leaves the air alone.</source>
        <translation>吹动空气的速度；0 表示不影响空气。</translation>
    </message>
    <message>
        <source>The speed of the eddies that it gives the air. They also make it emit unevenly.</source>
        <translation>它给空气带来的涡流的速度。涡流也会使发射不均匀。</translation>
    </message>
    <message>
        <source>Emit from</source>
        <translation>发射表面</translation>
    </message>
    <message>
        <source>A collider, rigid body or cloth whose surface emits, in place of the sphere.</source>
        <translation>从其表面发射的碰撞体、刚体或布料，用来代替球。</translation>
    </message>
    <message>
        <source>A mesh or a text whose shape the smoke takes.</source>
        <translation>烟雾要形成其形状的网格或文字。</translation>
    </message>
    <message>
        <source>Where its shape comes from.</source>
        <translation>其形状的来源。</translation>
    </message>
    <message>
        <source>It fills a rectangle of 1 m by 0.5 m, before the scale.</source>
        <translation>缩放之前，它填满 1 m × 0.5 m 的矩形。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The family of an installed font. Its bold face is used.</source>
        <translation>已安装字体的字族。使用其粗体。</translation>
    </message>
    <message>
        <source>a picture must be a .png file, and a video an .mp4, .mov or .webm file</source>
        <translation>图像必须是 .png 文件，视频必须是 .mp4、.mov 或 .webm 文件</translation>
    </message>
    <message>
        <source>an .mp4 file has no transparency; use .mov, .webm or .png</source>
        <translation>.mp4 文件不支持透明；请使用 .mov、.webm 或 .png</translation>
    </message>
    <message>
        <source>a turntable needs a video, or #### in the name for a sequence</source>
        <translation>转台需要输出视频，或在名称中写 #### 以输出序列</translation>
    </message>
    <message>
        <source>the scene has no plot; choose one in the Plots dock, or set plot_y</source>
        <translation>场景中没有曲线图；请在“曲线图”面板中选择，或设置 plot_y</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>虚影</translation>
    </message>
    <message>
        <source>this take</source>
        <translation>当前镜次</translation>
    </message>
    <message>
        <source>All kinetic energy</source>
        <translation>总动能</translation>
    </message>
    <message>
        <source>All potential energy</source>
        <translation>总势能</translation>
    </message>
    <message>
        <source>All elastic energy</source>
        <translation>总弹性势能</translation>
    </message>
    <message>
        <source>All energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Billiard stars</source>
        <translation>台球恒星</translation>
    </message>
    <message>
        <source>Stars bounce off each other and the walls without loss. Their speeds are shared out, and the energy stays the same.</source>
        <translation>恒星彼此之间以及与墙壁无损耗地反弹。速度被重新分配，而能量保持不变。</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>篝火</translation>
    </message>
    <message>
        <source>Fuel burns into flame, heat and soot, and the fire lights its own smoke. Add a wind, or change the fuel.</source>
        <translation>燃料燃烧成火焰、热量和烟灰，火光照亮自己的烟。试着加一阵风，或改变燃料。</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>多米诺骨牌</translation>
    </message>
    <message>
        <source>A marble topples a row of dominoes. Each gives up more energy than it took to push it over.</source>
        <translation>一颗弹珠推倒一排骨牌。每块骨牌释放的能量都比推倒它所需的多。</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>双摆</translation>
    </message>
    <message>
        <source>Two pendulums start a twentieth of a degree apart, swing as one, and then part for good.</source>
        <translation>两个双摆起始相差二十分之一度，先同步摆动，随后彻底分开。</translation>
    </message>
    <message>
        <source>Hohmann transfer</source>
        <translation>霍曼转移</translation>
    </message>
    <message>
        <source>Two burns take a craft from the Earth&apos;s orbit to that of Mars: one to stretch the orbit, and one to round it off.</source>
        <translation>两次点火把飞船从地球轨道送到火星轨道：一次拉长轨道，一次使其变圆。</translation>
    </message>
    <message>
        <source>Race down an incline</source>
        <translation>斜面赛跑</translation>
    </message>
    <message>
        <source>A ball, a cylinder and a block start together. What rolls must also spin up, and what slides must fight friction.</source>
        <translation>球、圆柱和滑块同时出发。滚动的还要转起来，滑动的则要克服摩擦。</translation>
    </message>
    <message>
        <source>Nine balls fall into a liquid with quadratic drag, which slows the light ones most. A click kicks them, and R brings new ones.</source>
        <translation>九个球落入具有二次阻力的液体，越轻的减速越多。单击可踢动它们，按 R 换一批新球。</translation>
    </message>
    <message>
        <source>Horse by the classic method</source>
        <translation>经典方法的骏马</translation>
    </message>
    <message>
        <source>Forces alone draw the smoke to a horse&apos;s surface. Their reach shrinks, so that the legs come apart.</source>
        <translation>仅靠力把烟雾引向马的表面。作用范围逐渐缩小，使马腿分开。</translation>
    </message>
    <message>
        <source>Words in smoke</source>
        <translation>烟雾文字</translation>
    </message>
    <message>
        <source>Two colours of smoke mix and spell a word. Select the text and type your own.</source>
        <translation>两种颜色的烟雾混合并拼出一个词。选中文字，输入你自己的内容。</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>弹簧振子</translation>
    </message>
    <message>
        <source>A weight bounces on a spring. Its energy passes between three kinds, and their sum stays the same.</source>
        <translation>重物在弹簧上振动。能量在三种形式之间转换，总和保持不变。</translation>
    </message>
    <message>
        <source>there is nothing that glTF can hold; for smoke, use .usda or .vdb</source>
        <translation>没有 glTF 能容纳的内容；烟雾请使用 .usda 或 .vdb</translation>
    </message>
</context>
<context>
    <name>OrbitCard</name>
    <message>
        <source>Orbit round the others&apos; centre of mass</source>
        <translation>绕其余天体质心的轨道</translation>
    </message>
    <message>
        <source>Orbit round %1</source>
        <translation>绕 %1 的轨道</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>半长轴</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>escaping</source>
        <translation>逃逸中</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>轨道倾角</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>升交点经度</translation>
    </message>
    <message>
        <source>Argument of pericentre</source>
        <translation>近心点幅角</translation>
    </message>
    <message>
        <source>True anomaly</source>
        <translation>真近点角</translation>
    </message>
</context>
<context>
    <name>OrbitMenu</name>
    <message>
        <source>Follow with the Camera</source>
        <translation>用摄像机跟随</translation>
    </message>
    <message>
        <source>Double Its Mass</source>
        <translation>质量加倍</translation>
    </message>
    <message>
        <source>Halve Its Mass</source>
        <translation>质量减半</translation>
    </message>
    <message>
        <source>Follow the Centre of Mass</source>
        <translation>跟随质心</translation>
    </message>
    <message>
        <source>Brighter</source>
        <translation>调亮</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>调暗</translation>
    </message>
</context>
<context>
    <name>PatternDock</name>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Pattern tools</source>
        <translation>纸样工具</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Draw a Polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>Draw a Rectangle</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Sew</source>
        <translation>缝制</translation>
    </message>
    <message>
        <source>Cut a Hole</source>
        <translation>剪孔</translation>
    </message>
    <message>
        <source>Draw a Fold Line</source>
        <translation>绘制折线</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Place on the Body</source>
        <translation>放到身体上</translation>
    </message>
    <message>
        <source>Make a Mirror Image</source>
        <translation>制作镜像</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Resize panel</source>
        <translation>调整裁片大小</translation>
    </message>
</context>
<context>
    <name>PatternDrawTool</name>
    <message>
        <source>Drag from one corner to the opposite one.</source>
        <translation>从一个角拖到对角。</translation>
    </message>
    <message>
        <source>Click each corner of the panel. For a symmetric one, draw half and then unfold it.</source>
        <translation>依次单击裁片的每个角点。若要对称，先画一半，再将其展开。</translation>
    </message>
    <message>
        <source>Click each corner of the hole, inside a panel.</source>
        <translation>在裁片内依次单击孔的每个角点。</translation>
    </message>
    <message>
        <source>Click each point of the fold line, on a panel.</source>
        <translation>在裁片上依次单击折线的每个点。</translation>
    </message>
    <message>
        <source>Click the next point, or type a length and press Enter. Double-click to finish.</source>
        <translation>单击下一个点，或输入长度后按 Enter。双击完成。</translation>
    </message>
    <message>
        <source>“%1” is not a length.</source>
        <translation>“%1”不是长度。</translation>
    </message>
    <message>
        <source>garment</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>裁片</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>fold line</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Cut hole</source>
        <translation>剪孔</translation>
    </message>
    <message>
        <source>Add fold line</source>
        <translation>添加折线</translation>
    </message>
    <message>
        <source>Draw panel</source>
        <translation>绘制裁片</translation>
    </message>
</context>
<context>
    <name>PatternEditTool</name>
    <message>
        <source>Drag to move the edge, or double-click to add a corner. Right-click for darts, curves and folds.</source>
        <translation>拖动可移动这条边，双击可添加角点。右击可设置省道、曲线和对折。</translation>
    </message>
    <message>
        <source>Drag to move the corner. Ctrl turns snapping off.</source>
        <translation>拖动可移动角点。按住 Ctrl 关闭吸附。</translation>
    </message>
    <message>
        <source>Drag to curve the edge.</source>
        <translation>拖动可使边弯曲。</translation>
    </message>
    <message>
        <source>Drag to turn the grain.</source>
        <translation>拖动可转动布纹方向。</translation>
    </message>
    <message>
        <source>Click to select the panel. Right-click to place or mirror it.</source>
        <translation>单击选择裁片。右击可放置或镜像。</translation>
    </message>
    <message>
        <source>Right-drag pans, the wheel zooms, and F shows all.</source>
        <translation>右键拖动平移，滚轮缩放，F 显示全部。</translation>
    </message>
    <message>
        <source>Lay out panel</source>
        <translation>排布裁片</translation>
    </message>
    <message>
        <source>Turn grain</source>
        <translation>转动布纹</translation>
    </message>
    <message>
        <source>Reshape panel</source>
        <translation>修改裁片形状</translation>
    </message>
    <message>
        <source>Add corner</source>
        <translation>添加角点</translation>
    </message>
    <message>
        <source>Remove corner</source>
        <translation>删除角点</translation>
    </message>
</context>
<context>
    <name>PatternImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺码</translation>
    </message>
    <message>
        <source>Panels: %1. Seams: %2.</source>
        <translation>裁片：%1。接缝：%2。</translation>
    </message>
    <message>
        <source>The widest panel is %1, and the tallest %2.</source>
        <translation>最宽的裁片为 %1，最高的为 %2。</translation>
    </message>
    <message>
        <source>This kind of file holds no seams. Place the panels and sew them in the Pattern dock.</source>
        <translation>这种文件不含接缝。请在纸样面板中放置并缝制裁片。</translation>
    </message>
    <message>
        <source>Add a mannequin to wear it</source>
        <translation>添加一个人台来穿它</translation>
    </message>
</context>
<context>
    <name>PatternSewTool</name>
    <message>
        <source>This edge is in %1. Click to select that seam.</source>
        <translation>这条边在 %1 中。单击可选择该接缝。</translation>
    </message>
    <message>
        <source>Click an edge to sew. For a run of edges, drag along them or hold Shift.</source>
        <translation>单击要缝的边。若是连续几条边，可沿着它们拖动或按住 Shift。</translation>
    </message>
    <message>
        <source>Click the edge to sew it to.</source>
        <translation>单击要与它缝合的边。</translation>
    </message>
    <message>
        <source>Sew %1 to %2.</source>
        <translation>将 %1 缝到 %2。</translation>
    </message>
    <message>
        <source>Sew %1 to %2, gathering the longer.</source>
        <translation>将 %1 缝到 %2，较长的一段会抽褶。</translation>
    </message>
    <message>
        <source>Sew</source>
        <translation>缝制</translation>
    </message>
</context>
<context>
    <name>PointerTool</name>
    <message>
        <source>While the scene plays, the pointer follows the mouse.</source>
        <translation>场景播放时，指针会跟随鼠标。</translation>
    </message>
    <message>
        <source>This is a replay. Click to take over from here.</source>
        <translation>正在重放。单击即可从此处接管。</translation>
    </message>
    <message>
        <source>The mouse&apos;s path is being recorded.</source>
        <translation>正在录制鼠标的路径。</translation>
    </message>
    <message>
        <source>Click to leave an emitter here.</source>
        <translation>单击可在此处留下一个发射器。</translation>
    </message>
    <message>
        <source>Move Pointer</source>
        <translation>移动指针</translation>
    </message>
    <message>
        <source>Leave Emitter</source>
        <translation>留下发射器</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Choose a Mesh: %1</source>
        <translation>选择网格：%1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>“%1” could not be added.</source>
        <translation>无法添加“%1”。</translation>
    </message>
    <message>
        <source>%1 from a mesh…</source>
        <translation>从网格创建%1…</translation>
    </message>
    <message>
        <source>Add an Object…</source>
        <translation>添加物体…</translation>
    </message>
    <message>
        <source>Select some vertices of a cloth first, with the vertex box or brush.</source>
        <translation>请先用顶点框选或顶点刷选工具选择布料的一些顶点。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>钉固</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消钉固</translation>
    </message>
    <message>
        <source>Remove stitches</source>
        <translation>移除缝合线</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>缝合</translation>
    </message>
    <message>
        <source>The vertices could not be stitched.</source>
        <translation>无法缝合这些顶点。</translation>
    </message>
    <message>
        <source>Set starting shape</source>
        <translation>设置初始形状</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>全部取消钉固</translation>
    </message>
    <message>
        <source>Pins Follow</source>
        <translation>钉固点跟随</translation>
    </message>
    <message>
        <source>Stitch to Nearest Cloth</source>
        <translation>缝合到最近的布料</translation>
    </message>
    <message>
        <source>Remove Stitches</source>
        <translation>移除缝合线</translation>
    </message>
    <message>
        <source>Use This Frame as the Starting Shape</source>
        <translation>将此帧用作初始形状</translation>
    </message>
    <message>
        <source>Show Mesh Defects</source>
        <translation>显示网格缺陷</translation>
    </message>
    <message>
        <source>Colour Cloth By</source>
        <translation>布料着色依据</translation>
    </message>
    <message>
        <source>Clear the Starting Shape</source>
        <translation>清除初始形状</translation>
    </message>
    <message>
        <source>Clear starting shape</source>
        <translation>清除初始形状</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>剪贴板中没有物体。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The objects could not be pasted.</source>
        <translation>无法粘贴这些物体。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>The objects could not be duplicated.</source>
        <translation>无法创建这些物体的副本。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>没有可导出的内容。</translation>
    </message>
    <message>
        <source>Add cloth, smoke, stars or particles, and play the scene to record them.</source>
        <translation>请添加布料、烟雾、星体或粒子，然后播放场景进行录制。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>&amp;Object or Data…</source>
        <translation>物体或数据(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲视图</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图像 (*.png)</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>正在渲染…</translation>
    </message>
    <message>
        <source>Rendered %1</source>
        <translation>已渲染 %1</translation>
    </message>
    <message>
        <source>The scene could not be rendered.</source>
        <translation>无法渲染场景。</translation>
    </message>
    <message>
        <source>&amp;Picture or Video…</source>
        <translation>图像或视频(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Kinetake %1</source>
        <translation>Kinetake %1</translation>
    </message>
    <message>
        <source>A physics studio for cloth, smoke, rigid bodies, stars and particles, with recordings that replay exactly.

Free software under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>模拟布料、烟雾、刚体、星体和粒子的物理工作室，录制的内容可精确重放。

本软件是采用 MIT 许可证的自由软件，依据 LGPL 使用 Qt %1。</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>示例(&amp;E)…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;About Kinetake</source>
        <translation>关于 Kinetake(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Plays on the full screen without end, and records nothing. Esc comes back.</source>
        <translation>全屏持续播放，不进行录制。按 Esc 返回。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>“%1” could not be imported.</source>
        <translation>无法导入“%1”。</translation>
    </message>
    <message>
        <source>Add Body Tool</source>
        <translation>添加天体工具</translation>
    </message>
    <message>
        <source>Click to add a star or a planet, and drag to set its velocity.</source>
        <translation>单击添加恒星或行星，拖动可设定其速度。</translation>
    </message>
    <message>
        <source>Mouse Tool</source>
        <translation>鼠标工具</translation>
    </message>
    <message>
        <source>Import &amp;Bodies…</source>
        <translation>导入天体(&amp;B)…</translation>
    </message>
    <message>
        <source>Tables and JPL Horizons files (%1)</source>
        <translation>表格和 JPL Horizons 文件 (%1)</translation>
    </message>
    <message>
        <source>Import Bodies</source>
        <translation>导入天体</translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation>拖动工具</translation>
    </message>
    <message>
        <source>Pulls on cloth, and carries solids.</source>
        <translation>拉扯布料，搬动实体。</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>移动工具</translation>
    </message>
    <message>
        <source>Selects objects, and moves them with arrows.</source>
        <translation>选择物体，并用箭头移动它们。</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>旋转工具</translation>
    </message>
    <message>
        <source>Selects objects, and turns them with rings.</source>
        <translation>选择物体，并用圆环旋转它们。</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>缩放工具</translation>
    </message>
    <message>
        <source>Selects objects, and stretches them along their own axes.</source>
        <translation>选择物体，并沿其自身坐标轴拉伸。</translation>
    </message>
    <message>
        <source>Vertex Box Tool</source>
        <translation>顶点框选工具</translation>
    </message>
    <message>
        <source>Selects a cloth&apos;s vertices, on both sides.</source>
        <translation>选择布料的顶点，正面和背面都会选中。</translation>
    </message>
    <message>
        <source>Vertex Brush Tool</source>
        <translation>顶点刷选工具</translation>
    </message>
    <message>
        <source>Selects a cloth&apos;s vertices, on the near side only.</source>
        <translation>选择布料的顶点，只选中朝向自己的一面。</translation>
    </message>
    <message>
        <source>Pin Tool</source>
        <translation>钉固工具</translation>
    </message>
    <message>
        <source>Pins and unpins vertices.</source>
        <translation>钉固顶点或取消钉固。</translation>
    </message>
    <message>
        <source>Stitch Tool</source>
        <translation>缝合工具</translation>
    </message>
    <message>
        <source>Holds two vertices at their starting distance.</source>
        <translation>使两个顶点保持初始距离。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Moves by the grid&apos;s squares, turns by 15° and scales by tenths.</source>
        <translation>按栅格间距移动，按 15° 旋转，按 0.1 缩放。</translation>
    </message>
    <message>
        <source>Point Mode</source>
        <translation>点模式</translation>
    </message>
    <message>
        <source>Line Mode</source>
        <translation>线框模式</translation>
    </message>
    <message>
        <source>Fill Mode</source>
        <translation>填充模式</translation>
    </message>
    <message>
        <source>Next Mode</source>
        <translation>下一个模式</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>框显所选</translation>
    </message>
    <message>
        <source>Frame Everything</source>
        <translation>框显全部</translation>
    </message>
    <message>
        <source>Look From</source>
        <translation>观察方向</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Back View</source>
        <translation>后视图</translation>
    </message>
    <message>
        <source>Right View</source>
        <translation>右视图</translation>
    </message>
    <message>
        <source>Left View</source>
        <translation>左视图</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Bottom View</source>
        <translation>底视图</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行漫游</translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation>移动摄像机</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>添加摄像机</translation>
    </message>
    <message>
        <source>Look Through the Camera</source>
        <translation>摄像机视角</translation>
    </message>
    <message>
        <source>The scene has no camera. Choose View › Add a Camera Here.</source>
        <translation>场景中没有摄像机。请选择“视图 › 在此处添加摄像机”。</translation>
    </message>
    <message>
        <source>Add a Camera Here</source>
        <translation>在此处添加摄像机</translation>
    </message>
    <message>
        <source>Move the Camera Here</source>
        <translation>将摄像机移到此处</translation>
    </message>
    <message>
        <source>Key the Camera Here</source>
        <translation>在此处为摄像机添加关键帧</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation>1 对</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 对</translation>
    </message>
    <message>
        <source>1 vertex</source>
        <translation>1 个顶点</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 个顶点</translation>
    </message>
    <message>
        <source>Use the Selected Vertices</source>
        <translation>使用所选顶点</translation>
    </message>
    <message>
        <source>Add the Selected Vertices</source>
        <translation>添加所选顶点</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>选择这些顶点</translation>
    </message>
    <message>
        <source>Type the Numbers…</source>
        <translation>输入编号…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Two vertex numbers on each line, counted from 0:</source>
        <translation>每行两个顶点编号，从 0 起算：</translation>
    </message>
    <message>
        <source>Vertex numbers, counted from 0:</source>
        <translation>顶点编号，从 0 起算：</translation>
    </message>
    <message>
        <source>“%1” is not a vertex number.</source>
        <translation>“%1”不是顶点编号。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 个部件</translation>
    </message>
    <message>
        <source>Keep the proportions</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>As in the mesh</source>
        <translation>与网格相同</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Clear its %1 points</source>
        <translation>清除其 %1 个点</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>移除此点</translation>
    </message>
    <message>
        <source>Nothing is wrong with this scene.</source>
        <translation>此场景没有问题。</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>文件 %1 已丢失。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Files of this kind (*.%1)</source>
        <translation>同类文件 (*.%1)</translation>
    </message>
    <message>
        <source>That file can&apos;t be used.</source>
        <translation>无法使用该文件。</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>%1 s recorded</source>
        <translation>已录制 %1 秒</translation>
    </message>
    <message>
        <source>Nothing recorded yet</source>
        <translation>尚未录制</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>网格 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Recover the unsaved changes to “%1”?</source>
        <translation>要恢复“%1”未保存的更改吗？</translation>
    </message>
    <message>
        <source>Kinetake ended before they were saved. It kept a copy from %1.</source>
        <translation>Kinetake 在保存这些更改之前就已退出，但留有一份副本，保存于 %1。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>The changes could not be recovered.</source>
        <translation>无法恢复这些更改。</translation>
    </message>
    <message>
        <source>Autosave is not working, so save your work soon.</source>
        <translation>自动保存无法正常工作，请尽快手动保存。</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Changes…</source>
        <translation>恢复未保存的更改(&amp;U)…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>没有可恢复的内容。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Clip “%1” from %2 on</source>
        <translation>片段“%1”，从 %2 起</translation>
    </message>
    <message>
        <source>Clip “%1” from %2 to %3</source>
        <translation>片段“%1”，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Key of %1 at %2</source>
        <translation>%1 的关键帧，位于 %2</translation>
    </message>
    <message>
        <source>Marker “%1” at %2</source>
        <translation>标记“%1”，位于 %2</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>Every file of the sequence that exists will be replaced.</source>
        <translation>序列中已存在的文件都将被替换。</translation>
    </message>
    <message>
        <source>A file of that name exists already.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Attach loose pieces</source>
        <translation>连接零散部件</translation>
    </message>
    <message>
        <source>The loose pieces could not be attached.</source>
        <translation>无法连接零散部件。</translation>
    </message>
    <message>
        <source>Loose pieces stitched on: %1.</source>
        <translation>已缝上的零散部件：%1。</translation>
    </message>
    <message>
        <source>Pieces left loose, too far from any larger one: %1.</source>
        <translation>因离较大部件太远而未连接的部件：%1。</translation>
    </message>
    <message>
        <source>There are no small loose pieces.</source>
        <translation>没有零散的小部件。</translation>
    </message>
    <message>
        <source>Attach Loose Pieces to the Nearest Cloth</source>
        <translation>将零散部件连接到最近的布料</translation>
    </message>
    <message>
        <source>Mark Crossings</source>
        <translation>标出交叉</translation>
    </message>
    <message>
        <source>%1 bones</source>
        <translation>%1 根骨骼</translation>
    </message>
    <message>
        <source>The Hands</source>
        <translation>双手</translation>
    </message>
    <message>
        <source>The file has no bones</source>
        <translation>该文件没有骨骼</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>A point cache, or any frame of a sequence (*.pc2 *.obj)</source>
        <translation>点缓存，或序列中的任意一帧 (*.pc2 *.obj)</translation>
    </message>
    <message>
        <source>No bone is named as a hand. If the body has bones, right-click a hand to leave its bone out.</source>
        <translation>没有以手命名的骨骼。如果人体有骨骼，请右键单击手部以排除其骨骼。</translation>
    </message>
    <message>
        <source>Leave out the hands</source>
        <translation>排除双手</translation>
    </message>
    <message>
        <source>Cloth now passes through: %1</source>
        <translation>布料现在会穿过：%1</translation>
    </message>
    <message>
        <source>Leave out a bone</source>
        <translation>排除骨骼</translation>
    </message>
    <message>
        <source>Include a bone</source>
        <translation>包含骨骼</translation>
    </message>
    <message>
        <source>Leave Out the Bone “%1”</source>
        <translation>排除骨骼“%1”</translation>
    </message>
    <message>
        <source>Include the Bone “%1”</source>
        <translation>包含骨骼“%1”</translation>
    </message>
    <message>
        <source>Leave Out the Hands</source>
        <translation>排除双手</translation>
    </message>
    <message>
        <source>Lets cloth pass through a body&apos;s hands, whose fingers would hook it.</source>
        <translation>让布料穿过人体的双手，以免被手指钩住。</translation>
    </message>
    <message>
        <source>Include Every Bone</source>
        <translation>包含所有骨骼</translation>
    </message>
    <message>
        <source>Include every bone</source>
        <translation>包含所有骨骼</translation>
    </message>
    <message>
        <source>None in the file</source>
        <translation>文件中没有</translation>
    </message>
    <message>
        <source>None: it stands still</source>
        <translation>无：静止站立</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>图像 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>%1 is now stitched to %2, and part of it. It keeps its fabric, and takes that colour.</source>
        <translation>%1 现已缝合到 %2 并成为它的一部分。它保留自己的面料，并改用对方的颜色。</translation>
    </message>
    <message>
        <source>Import &amp;Pattern…</source>
        <translation>导入纸样(&amp;P)…</translation>
    </message>
    <message>
        <source>Import Pattern</source>
        <translation>导入纸样</translation>
    </message>
    <message>
        <source>Sewing patterns (%1)</source>
        <translation>纸样 (%1)</translation>
    </message>
    <message>
        <source>Sewing &amp;Pattern…</source>
        <translation>纸样(&amp;P)…</translation>
    </message>
    <message>
        <source>Sew Again from Flat</source>
        <translation>从平面重新缝制</translation>
    </message>
    <message>
        <source>Sew again</source>
        <translation>重新缝制</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>纸样</translation>
    </message>
    <message>
        <source>Export the Pattern of %1</source>
        <translation>导出 %1 的纸样</translation>
    </message>
    <message>
        <source>PDF, to print</source>
        <translation>PDF，用于打印</translation>
    </message>
    <message>
        <source>SVG, to edit or project</source>
        <translation>SVG，用于编辑或投影</translation>
    </message>
    <message>
        <source>DXF-AAMA, for pattern software</source>
        <translation>DXF-AAMA，用于打版软件</translation>
    </message>
    <message>
        <source>All panels are laid on one sheet, at true scale. Print it at 100%.</source>
        <translation>所有裁片按实际尺寸排在一张图纸上。请按 100% 打印。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Seam allowance</source>
        <translation>缝份</translation>
    </message>
    <message>
        <source>The pattern could not be exported.</source>
        <translation>无法导出纸样。</translation>
    </message>
    <message>
        <source>Place panel</source>
        <translation>放置裁片</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Curve with Two Handles</source>
        <translation>双控制柄曲线</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Add a Corner</source>
        <translation>添加角点</translation>
    </message>
    <message>
        <source>Add a Dart</source>
        <translation>添加省道</translation>
    </message>
    <message>
        <source>dart</source>
        <translation>省道</translation>
    </message>
    <message>
        <source>Unfold About This Edge</source>
        <translation>沿这条边展开</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Select the Seam</source>
        <translation>选择接缝</translation>
    </message>
    <message>
        <source>Flip the Seam</source>
        <translation>反转接缝</translation>
    </message>
    <message>
        <source>Remove the Seam</source>
        <translation>删除接缝</translation>
    </message>
    <message>
        <source>Front, from the Neck</source>
        <translation>前面，从颈部起</translation>
    </message>
    <message>
        <source>Back, from the Neck</source>
        <translation>后面，从颈部起</translation>
    </message>
    <message>
        <source>Front, from the Waist</source>
        <translation>前面，从腰部起</translation>
    </message>
    <message>
        <source>Back, from the Waist</source>
        <translation>后面，从腰部起</translation>
    </message>
    <message>
        <source>Round the Waist</source>
        <translation>环绕腰部</translation>
    </message>
    <message>
        <source>Left Arm</source>
        <translation>左臂</translation>
    </message>
    <message>
        <source>Right Arm</source>
        <translation>右臂</translation>
    </message>
    <message>
        <source>Left Leg, Front</source>
        <translation>左腿前面</translation>
    </message>
    <message>
        <source>Left Leg, Back</source>
        <translation>左腿后面</translation>
    </message>
    <message>
        <source>Right Leg, Front</source>
        <translation>右腿前面</translation>
    </message>
    <message>
        <source>Right Leg, Back</source>
        <translation>右腿后面</translation>
    </message>
    <message>
        <source>Mirror panel</source>
        <translation>镜像裁片</translation>
    </message>
    <message>
        <source>Remove the Corner</source>
        <translation>删除角点</translation>
    </message>
    <message>
        <source>Place on the Body</source>
        <translation>放到身体上</translation>
    </message>
    <message>
        <source>Make a Mirror Image</source>
        <translation>制作镜像</translation>
    </message>
    <message>
        <source>Stop Mirroring</source>
        <translation>停止镜像</translation>
    </message>
    <message>
        <source>Edge numbers, counted from 0:</source>
        <translation>边的编号，从 0 起算：</translation>
    </message>
    <message>
        <source>“%1” is not an edge number.</source>
        <translation>“%1”不是边的编号。</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 种材质</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Recover the unsaved takes of “%1”?</source>
        <translation>要恢复“%1”未保存的镜次吗？</translation>
    </message>
    <message>
        <source>Copying files…</source>
        <translation>正在复制文件…</translation>
    </message>
    <message>
        <source>Copy files into the project</source>
        <translation>将文件复制到项目中</translation>
    </message>
    <message>
        <source>The files could not be copied.</source>
        <translation>无法复制这些文件。</translation>
    </message>
    <message>
        <source>Copy the project&apos;s files into its folder?</source>
        <translation>要将项目用到的文件复制到它的文件夹中吗？</translation>
    </message>
    <message>
        <source>It reads these from elsewhere: %1.

With copies, the folder can be moved or sent by itself, but later changes to the originals no longer reach it.</source>
        <translation>项目从别处读取这些文件：%1。

复制之后，文件夹可以单独移动或发送，但此后对原文件的修改不会再影响项目。</translation>
    </message>
    <message>
        <source>&amp;Copy Them</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Leave Them</source>
        <translation>不复制(&amp;L)</translation>
    </message>
    <message>
        <source>Missing, and restored from a take: %1. Saving puts them in the project&apos;s folder.</source>
        <translation>以下文件缺失，已从镜次中恢复：%1。保存时会将它们写入项目的文件夹。</translation>
    </message>
    <message>
        <source>“%1” was not opened, so that you can save the recovered work first.</source>
        <translation>未打开“%1”，以便您先保存恢复的内容。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Shape Tool</source>
        <translation>塑形工具</translation>
    </message>
    <message>
        <source>Moves and smooths a cloth&apos;s vertices with time stopped.</source>
        <translation>在时间静止的状态下移动和平滑布料的顶点。</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>钉固</translation>
    </message>
    <message>
        <source>release</source>
        <translation>松开</translation>
    </message>
    <message>
        <source>Select the one cloth to export first.</source>
        <translation>请先选择要导出的那一块布料。</translation>
    </message>
    <message>
        <source>Export the Reshaped Mesh</source>
        <translation>导出塑形后的网格</translation>
    </message>
    <message>
        <source>OBJ meshes (*.obj)</source>
        <translation>OBJ 网格 (*.obj)</translation>
    </message>
    <message>
        <source>%1 reshaped</source>
        <translation>%1 塑形后</translation>
    </message>
    <message>
        <source>The mesh could not be exported.</source>
        <translation>无法导出该网格。</translation>
    </message>
    <message>
        <source>Shaping</source>
        <translation>塑形方式</translation>
    </message>
    <message>
        <source>Move as Cloth</source>
        <translation>作为布料移动</translation>
    </message>
    <message>
        <source>The cloth keeps its lengths and crosses nothing. Only its starting shape changes.</source>
        <translation>布料保持长度，不穿过任何物体。只改变其初始形状。</translation>
    </message>
    <message>
        <source>Edit Rest Shape</source>
        <translation>编辑静止形状</translation>
    </message>
    <message>
        <source>The cloth itself becomes longer, wider or rounder.</source>
        <translation>布料本身会变长、变宽或变圆。</translation>
    </message>
    <message>
        <source>Smooth Vertices</source>
        <translation>平滑顶点</translation>
    </message>
    <message>
        <source>Reset the Rest Shape</source>
        <translation>重置静止形状</translation>
    </message>
    <message>
        <source>Reset rest shape</source>
        <translation>重置静止形状</translation>
    </message>
    <message>
        <source>&amp;Reshaped Mesh…</source>
        <translation>塑形后的网格(&amp;R)…</translation>
    </message>
    <message>
        <source>The cloth as it is now, as an OBJ with its file&apos;s own numbering, units and groups.</source>
        <translation>将布料的当前形状导出为 OBJ，保留原文件的顶点编号、单位和分组。</translation>
    </message>
    <message>
        <source>It was exported, with a warning.</source>
        <translation>已导出，但有警告。</translation>
    </message>
    <message>
        <source>Simulate in Full</source>
        <translation>完整模拟</translation>
    </message>
    <message>
        <source>The whole mesh is now simulated. Undo brings back the proxy.</source>
        <translation>现在模拟的是完整网格。撤销可恢复代理网格。</translation>
    </message>
    <message>
        <source>Only the proxy is kept from crossing. This simulates the mesh itself, more slowly.</source>
        <translation>只有代理网格保证不穿插。此命令改为模拟原网格，速度较慢。</translation>
    </message>
    <message>
        <source>In Full</source>
        <translation>完整模拟</translation>
    </message>
    <message>
        <source>Ruler Tool</source>
        <translation>直尺工具</translation>
    </message>
    <message>
        <source>Measures the distance between two bodies or points.</source>
        <translation>测量两个物体或两点之间的距离。</translation>
    </message>
    <message>
        <source>Protractor Tool</source>
        <translation>量角器工具</translation>
    </message>
    <message>
        <source>Measures the angle between two arms.</source>
        <translation>测量两条边之间的夹角。</translation>
    </message>
    <message>
        <source>Numbered Grid</source>
        <translation>带刻度的网格</translation>
    </message>
    <message>
        <source>Videos (*%1)</source>
        <translation>视频 (*%1)</translation>
    </message>
    <message>
        <source>Connect Tool</source>
        <translation>连接工具</translation>
    </message>
    <message>
        <source>Click a rigid body and then what holds it, to add a joint or a spring.</source>
        <translation>先单击一个刚体，再单击要连接的对象，即可添加关节或弹簧。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Shift adds to the selection, and Ctrl takes from it.</source>
        <translation>按住 Shift 加选，按住 Ctrl 减选。</translation>
    </message>
</context>
<context>
    <name>ShapeEdit</name>
    <message>
        <source>The cloth is still being set up. Try again in a moment.</source>
        <translation>布料仍在准备中，请稍后再试。</translation>
    </message>
    <message>
        <source>Shaping changes how the cloth starts, and other things have moved since. Here is the first frame.</source>
        <translation>塑形改变的是布料的初始状态，而其他物体此后已经移动。现已回到第一帧。</translation>
    </message>
    <message>
        <source>Shaping…</source>
        <translation>正在塑形…</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The cloth follows, and keeps its lengths. Esc cancels.</source>
        <translation>布料随之移动并保持长度。按 Esc 取消。</translation>
    </message>
    <message>
        <source>The rest shape changes. Esc cancels.</source>
        <translation>静止形状随之改变。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag to shape, or with Shift to smooth. Click to select, and then G, R and S transform.</source>
        <translation>拖动以塑形，按住 Shift 拖动以平滑。单击选择后，可用 G、R、S 变换。</translation>
    </message>
    <message>
        <source>A sewn garment takes its shape from its panels. Change those in the Pattern dock.</source>
        <translation>缝制的服装由裁片决定形状。请在“纸样”面板中修改裁片。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>塑形</translation>
    </message>
</context>
<context>
    <name>SmokeGuideLayer</name>
    <message>
        <source>Exterior cell</source>
        <translation>外部单元</translation>
    </message>
    <message>
        <source>Boundary cell</source>
        <translation>边界单元</translation>
    </message>
    <message>
        <source>Interior cell</source>
        <translation>内部单元</translation>
    </message>
</context>
<context>
    <name>SmokeMenu</name>
    <message>
        <source>Remove Path Point</source>
        <translation>移除路径控制点</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translation>添加路径控制点</translation>
    </message>
    <message>
        <source>Stop Emitting</source>
        <translation>停止发射</translation>
    </message>
    <message>
        <source>Start Emitting</source>
        <translation>开始发射</translation>
    </message>
    <message>
        <source>Release the Shape</source>
        <translation>解除形状</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Smoke Colour</source>
        <translation>烟雾颜色</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>Switch Attraction</source>
        <translation>开关吸引</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Switch Drive</source>
        <translation>开关驱动</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>涡旋</translation>
    </message>
    <message>
        <source>Switch Swirl</source>
        <translation>开关涡旋</translation>
    </message>
    <message>
        <source>Change Target</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>From a Mesh File…</source>
        <translation>来自网格文件…</translation>
    </message>
    <message>
        <source>Choose a Shape for the Smoke</source>
        <translation>为烟雾选择形状</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>烟黑</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬红</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>翡翠绿</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫罗兰</translation>
    </message>
    <message>
        <source>Change Smoke Colour</source>
        <translation>更改烟雾颜色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>source</source>
        <translation>烟源</translation>
    </message>
</context>
<context>
    <name>StirTool</name>
    <message>
        <source>Recording the stir. Esc cancels it.</source>
        <translation>正在录制搅动。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click to select the path, and then drag its points.</source>
        <translation>单击选择路径，然后拖动其控制点。</translation>
    </message>
    <message>
        <source>Drag to stir the smoke. Right-click for its menu.</source>
        <translation>拖动以搅动烟雾。右键单击可打开菜单。</translation>
    </message>
    <message>
        <source>Stir Smoke</source>
        <translation>搅动烟雾</translation>
    </message>
    <message>
        <source>stir</source>
        <translation>搅动</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>TimelineEdits</name>
    <message>
        <source>Add key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Delete from the timeline</source>
        <translation>从时间线删除</translation>
    </message>
    <message>
        <source>Ease keys</source>
        <translation>设置关键帧缓动</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>重命名标记</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Rename marker</source>
        <translation>重命名标记</translation>
    </message>
    <message>
        <source>Remove clip</source>
        <translation>移除片段</translation>
    </message>
</context>
<context>
    <name>TransformGesture</name>
    <message>
        <source>Select an object that has a position first.</source>
        <translation>请先选择一个具有位置的物体。</translation>
    </message>
    <message>
        <source>Drag to transform the selection. Hold Ctrl to snap.</source>
        <translation>拖动以变换所选物体。按住 Ctrl 可吸附。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>%1, %2, %3 m</source>
        <translation>%1, %2, %3 m</translation>
    </message>
    <message>
        <source>X, Y or Z locks an axis, and with Shift a plane. Type a number or use the arrows. Ctrl snaps. Esc cancels.</source>
        <translation>按 X、Y 或 Z 锁定坐标轴，同时按 Shift 则锁定平面。可输入数值或按方向键。按住 Ctrl 吸附。按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>VertexTool</name>
    <message>
        <source>Drag a box round vertices. Shift adds, and Ctrl takes away. Right-click to pin or stitch them.</source>
        <translation>拖动以框选顶点。按住 Shift 加选，按住 Ctrl 减选。右键单击可钉固或缝合。</translation>
    </message>
    <message>
        <source>Paint to select vertices. Ctrl takes away, and [ and ] change the brush&apos;s size.</source>
        <translation>涂抹以选择顶点。按住 Ctrl 减选，按 [ 和 ] 调整笔刷大小。</translation>
    </message>
    <message>
        <source>Click a vertex to pin or unpin it. Drag a box to pin many, or with Ctrl to unpin them.</source>
        <translation>单击顶点可钉固或取消钉固。框选可批量钉固，按住 Ctrl 框选则取消钉固。</translation>
    </message>
    <message>
        <source>Click the vertex to stitch it to. Esc cancels.</source>
        <translation>单击要与之缝合的顶点。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click the first of two vertices to stitch together.</source>
        <translation>单击要缝合的两个顶点中的第一个。</translation>
    </message>
    <message>
        <source>A stitch joins vertices of one cloth. To join two parts of a file, select vertices and choose Stitch to Nearest Cloth.</source>
        <translation>缝合线只连接同一块布料的顶点。要连接同一文件的两个部件，请选择顶点，再使用“缝合到最近的布料”。</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>缝合</translation>
    </message>
</context>
<context>
    <name>VolumeLayer</name>
    <message>
        <source>Air speed</source>
        <translation>气流速率</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
</context>
<context>
    <name>WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Show this at the start</source>
        <translation>启动时显示</translation>
    </message>
    <message>
        <source>No projects yet</source>
        <translation>暂无项目</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>kinetake::BodyImportDialog</name>
    <message>
        <source>Add a sun of mass 1 at the origin</source>
        <translation>在原点添加一颗质量为 1 的太阳</translation>
    </message>
    <message>
        <source>Make each row an object that can be edited</source>
        <translation>将每一行转为可编辑的物体</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The bodies as they were read</source>
        <translation>读取到的天体</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>A new star system</source>
        <translation>新的恒星系统</translation>
    </message>
    <message>
        <source>Any in which G is 1</source>
        <translation>G 为 1 的任意单位制</translation>
    </message>
    <message>
        <source>au, days, solar masses</source>
        <translation>天文单位、日、太阳质量</translation>
    </message>
    <message>
        <source>au, years, solar masses</source>
        <translation>天文单位、年、太阳质量</translation>
    </message>
    <message>
        <source>Metres, seconds, kilograms</source>
        <translation>米、秒、千克</translation>
    </message>
    <message>
        <source>Kilometres, seconds, kilograms</source>
        <translation>千米、秒、千克</translation>
    </message>
    <message>
        <source>Otherwise the scene refers to the file, and reads it each time it runs.</source>
        <translation>否则场景将引用该文件，并在每次运行时读取。</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Placing the bodies…</source>
        <translation>正在放置天体…</translation>
    </message>
    <message>
        <source>Bodies from positions and velocities: %1</source>
        <translation>由位置和速度得到的天体：%1</translation>
    </message>
    <message>
        <source>Bodies from orbital elements: %1</source>
        <translation>由轨道根数得到的天体：%1</translation>
    </message>
    <message>
        <source>Bodies from JPL Horizons: %1</source>
        <translation>来自 JPL Horizons 的天体：%1</translation>
    </message>
    <message>
        <source>It is taken at its first date, in the file&apos;s own axes and origin.</source>
        <translation>取其第一个日期的数据，沿用文件自身的坐标轴和原点。</translation>
    </message>
    <message>
        <source>Columns that are not used: %1.</source>
        <translation>未使用的列：%1。</translation>
    </message>
    <message>
        <source>The first %1 rows are listed.</source>
        <translation>仅列出前 %1 行。</translation>
    </message>
</context>
<context>
    <name>kinetake::DockLayout</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
</context>
<context>
    <name>kinetake::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Relocate File</source>
        <translation>重新定位文件</translation>
    </message>
</context>
<context>
    <name>kinetake::ExportDialog</name>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>All that are recorded</source>
        <translation>所有已录制的帧</translation>
    </message>
    <message>
        <source>The one at the playhead</source>
        <translation>播放头所在的帧</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>指定范围</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>From %1 s to %2 s, at %3 frames a second. Metres, with Y up.</source>
        <translation>从 %1 秒到 %2 秒，每秒 %3 帧。单位为米，Y 轴向上。</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>It could not be exported.</source>
        <translation>无法导出。</translation>
    </message>
    <message>
        <source>It was exported, with a warning.</source>
        <translation>已导出，但有警告。</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整个场景</translation>
    </message>
</context>
<context>
    <name>kinetake::ImportDialog</name>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Start a new project with it</source>
        <translation>用它新建项目</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Mesh defects</source>
        <translation>网格缺陷</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Type the real height to scale it, if no unit fits.</source>
        <translation>如果没有合适的单位，可输入实际高度来缩放。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Where the file has it</source>
        <translation>保持文件中的位置</translation>
    </message>
    <message>
        <source>Centred, above the ground</source>
        <translation>居中，位于地面上方</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支撑</translation>
    </message>
    <message>
        <source>Colliders only</source>
        <translation>仅靠碰撞体</translation>
    </message>
    <message>
        <source>Pin its top</source>
        <translation>钉固顶部</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>添加地板</translation>
    </message>
    <message>
        <source>%1 wide, %2 deep</source>
        <translation>宽 %1，深 %2</translation>
    </message>
    <message>
        <source>%1; scaled by %2</source>
        <translation>%1；缩放为 %2 倍</translation>
    </message>
    <message>
        <source>Close its seams (%1)</source>
        <translation>闭合接缝（%1）</translation>
    </message>
    <message>
        <source>No open seams</source>
        <translation>没有开放接缝</translation>
    </message>
    <message>
        <source>Looking at the cloth…</source>
        <translation>正在检查布料…</translation>
    </message>
    <message>
        <source>No part is cloth, and a collider may have any shape.</source>
        <translation>没有部件是布料，而碰撞体可以是任意形状。</translation>
    </message>
    <message>
        <source>None: the cloth&apos;s mesh is clean.</source>
        <translation>无：布料的网格没有问题。</translation>
    </message>
    <message>
        <source>Click a line to see where it is, and what helps.</source>
        <translation>单击某一行，可查看问题所在及解决办法。</translation>
    </message>
    <message>
        <source>“%1” is now fitted to it.</source>
        <translation>“%1”现已按它放量合体。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Before the first frame, a garment that is too tight grows until nothing crosses.</source>
        <translation>在第一帧之前，过紧的服装会放大到不再交叉。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>放量合体</translation>
    </message>
    <message>
        <source>In the same space as “%1”</source>
        <translation>与“%1”位于同一空间</translation>
    </message>
    <message>
        <source>The file is animated, but only a collider plays a clip.</source>
        <translation>该文件含动画，但只有碰撞体会播放片段。</translation>
    </message>
    <message>
        <source>The file is animated, but no clip is chosen.</source>
        <translation>该文件含动画，但未选择片段。</translation>
    </message>
    <message>
        <source>It plays “%1” in a loop. Its properties offer every clip of the file.</source>
        <translation>它将循环播放“%1”。其属性中列有文件的所有片段。</translation>
    </message>
    <message>
        <source>Let it out to clear the body</source>
        <translation>放量以避开人体</translation>
    </message>
    <message>
        <source>Unpin the garments and let them out</source>
        <translation>解除服装的钉固并放量</translation>
    </message>
    <message>
        <source>Unpin “%1” and let it out</source>
        <translation>解除“%1”的钉固并放量</translation>
    </message>
    <message>
        <source>This mesh is too fine to play live. A coarser copy carries it, and only that copy is kept from crossing.</source>
        <translation>此网格过于精细，无法实时播放。由一份较粗的副本带动它，只有该副本保证不穿插。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理网格</translation>
    </message>
    <message>
        <source>Simulate a copy with %1 edges, to play live</source>
        <translation>模拟边长 %1 的副本，以便实时播放</translation>
    </message>
    <message>
        <source>Not needed: it plays live</source>
        <translation>无需代理：可实时播放</translation>
    </message>
</context>
<context>
    <name>kinetake::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>kinetake::NumberField</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” is not a number in %2 or a unit like it.</source>
        <translation>“%1”不是以 %2 或同类单位表示的数值。</translation>
    </message>
    <message>
        <source>The least allowed is %1.</source>
        <translation>允许的最小值为 %1。</translation>
    </message>
    <message>
        <source>The most allowed is %1.</source>
        <translation>允许的最大值为 %1。</translation>
    </message>
</context>
<context>
    <name>kinetake::ObjectTreeModel</name>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>重新排列</translation>
    </message>
</context>
<context>
    <name>kinetake::Outliner</name>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>The scene is empty. Use the Add menu, or drop a mesh on the window.</source>
        <translation>场景为空。请使用“添加”菜单，或将网格文件拖放到窗口中。</translation>
    </message>
</context>
<context>
    <name>kinetake::PartList</name>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>kinetake::PatternCanvas</name>
    <message>
        <source>Draw a panel with the polygon or the rectangle tool, or import a pattern.</source>
        <translation>用多边形或矩形工具绘制裁片，或导入纸样。</translation>
    </message>
</context>
<context>
    <name>kinetake::PatternView</name>
    <message>
        <source>Pattern</source>
        <translation>纸样</translation>
    </message>
</context>
<context>
    <name>kinetake::PictureDialog</name>
    <message>
        <source>This frame (PNG)</source>
        <translation>当前帧（PNG）</translation>
    </message>
    <message>
        <source>A picture for each frame (PNG)</source>
        <translation>每帧一张图像（PNG）</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>视频（MP4）</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Draw the grid</source>
        <translation>绘制栅格</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>The viewport&apos;s view</source>
        <translation>视口的视角</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>渲染…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>高清</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>竖屏</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Frame %1, at %2 × %3.</source>
        <translation>第 %1 帧，尺寸 %2 × %3。</translation>
    </message>
    <message>
        <source>%1 frames, lasting %2 s, at %3 × %4.</source>
        <translation>共 %1 帧，时长 %2 秒，尺寸 %3 × %4。</translation>
    </message>
    <message>
        <source>Frames that are not recorded yet are simulated first.</source>
        <translation>尚未录制的帧会先进行模拟。</translation>
    </message>
    <message>
        <source>Video for editing (ProRes MOV)</source>
        <translation>用于剪辑的视频（ProRes MOV）</translation>
    </message>
    <message>
        <source>Video for the web (WebM)</source>
        <translation>用于网页的视频（WebM）</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Turntable: go once round the scene</source>
        <translation>转台：绕场景一周</translation>
    </message>
    <message>
        <source>Include the plot</source>
        <translation>包含曲线图</translation>
    </message>
    <message>
        <source>Include the ghost take</source>
        <translation>包含虚影镜次</translation>
    </message>
</context>
<context>
    <name>kinetake::PlotPanel</name>
    <message>
        <source>Plot as a Picture…</source>
        <translation>曲线图（图像）…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Plot as a Table…</source>
        <translation>曲线图（表格）…</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>The number of the vertex, body or particle. Selecting one in the view sets it.</source>
        <translation>顶点、天体或粒子的编号。在视图中选择一个即可设定。</translation>
    </message>
    <message>
        <source>Keep this curve, and choose another</source>
        <translation>保留此曲线，再选择另一条</translation>
    </message>
    <message>
        <source>Remove the kept curves</source>
        <translation>移除保留的曲线</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Show magnitudes on a logarithmic axis</source>
        <translation>在对数坐标轴上显示绝对值</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>保存曲线图</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Reading the take…</source>
        <translation>正在读取镜次…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 plot</source>
        <translation>%1 曲线图</translation>
    </message>
    <message>
        <source>Save Plot</source>
        <translation>保存曲线图</translation>
    </message>
    <message>
        <source>The plot could not be saved.</source>
        <translation>无法保存曲线图。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetake::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 = %2 at %3</source>
        <translation>%1 = %2（%3 处）</translation>
    </message>
    <message>
        <source>Add something that moves, and its figures can be plotted here.</source>
        <translation>添加会运动的物体后，即可在此绘制其数据。</translation>
    </message>
    <message>
        <source>Play the scene, and the plot grows as it is recorded.</source>
        <translation>播放场景，曲线会随着录制不断延伸。</translation>
    </message>
</context>
<context>
    <name>kinetake::ProblemBanner</name>
    <message>
        <source>Select the Object</source>
        <translation>选择该物体</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
</context>
<context>
    <name>kinetake::ProjectCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Add objects from the Add menu, or drop a mesh on the window.</source>
        <translation>从“添加”菜单添加物体，或将网格文件拖放到窗口中。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Projects and takes (*.kinetake *.take)</source>
        <translation>项目和镜次 (*.kinetake *.take)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import Mesh…</source>
        <translation>导入网格(&amp;I)…</translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation>导入网格</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation>没有最近的项目</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Press %1 to play.</source>
        <translation>按 %1 播放。</translation>
    </message>
    <message>
        <source>“%1” could not be imported.</source>
        <translation>无法导入“%1”。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you don&apos;t.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>不保存(&amp;N)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>“%1”已被另一个程序更改。</translation>
    </message>
    <message>
        <source>Overwriting the file loses those changes.</source>
        <translation>覆盖该文件将丢失那些更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Kinetake projects (*.kinetake)</source>
        <translation>Kinetake 项目 (*.kinetake)</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>无法保存项目。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>正在导入 %1…</translation>
    </message>
    <message>
        <source>&amp;Copy Files into the Project</source>
        <translation>将文件复制到项目中(&amp;C)</translation>
    </message>
    <message>
        <source>Copies the meshes, images and tables that it reads into its folder, and saves it.</source>
        <translation>将项目读取的网格、图像和表格复制到它的文件夹中，然后保存。</translation>
    </message>
    <message>
        <source>Restore &amp;Missing Files from Takes</source>
        <translation>从镜次恢复缺失的文件(&amp;M)</translation>
    </message>
    <message>
        <source>No take holds a file that is missing.</source>
        <translation>没有哪个镜次含有缺失的文件。</translation>
    </message>
    <message>
        <source>Save the takes of “%1”?</source>
        <translation>要保存“%1”的镜次吗？</translation>
    </message>
    <message>
        <source>The project was saved, but a take was not. Make room and save again, or save elsewhere.</source>
        <translation>项目已保存，但有一个镜次未能保存。请腾出空间后再次保存，或另存到别处。</translation>
    </message>
</context>
<context>
    <name>kinetake::PropertyEditor</name>
    <message>
        <source>The properties that they share.</source>
        <translation>它们共有的属性。</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个物体</translation>
    </message>
</context>
<context>
    <name>kinetake::PropertyRow</name>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
    <message>
        <source>A change simulates again from the start.</source>
        <translation>更改后将从头重新模拟。</translation>
    </message>
    <message>
        <source>A change acts from the playhead on.</source>
        <translation>更改从播放头处起生效。</translation>
    </message>
    <message>
        <source>In files and scripts: %1</source>
        <translation>在文件和脚本中：%1</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Remove the key at the playhead</source>
        <translation>移除播放头处的关键帧</translation>
    </message>
    <message>
        <source>Add a key at the playhead</source>
        <translation>在播放头处添加关键帧</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Reset to the Default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Remove All Keys</source>
        <translation>移除所有关键帧</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>移除关键帧</translation>
    </message>
</context>
<context>
    <name>kinetake::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this graphics driver does not offer.</source>
        <translation>3D 视图需要 OpenGL 3.3，但当前显卡驱动不支持。</translation>
    </message>
</context>
<context>
    <name>kinetake::ShortcutsDialog</name>
    <message>
        <source>Choose a command, then click the box and press its new keys.</source>
        <translation>选择一个命令，然后单击输入框并按下新的快捷键。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>“%1” had that shortcut, and has lost it.</source>
        <translation>该快捷键原先分配给“%1”，现已改派。</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>已更改。</translation>
    </message>
</context>
<context>
    <name>kinetake::SimulationModel</name>
    <message>
        <source>Change Duration</source>
        <translation>更改时长</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>镜次 %1</translation>
    </message>
    <message>
        <source>Switch Take</source>
        <translation>切换镜次</translation>
    </message>
</context>
<context>
    <name>kinetake::StatusReadout</name>
    <message>
        <source>Show the problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 / %2 帧</translation>
    </message>
    <message>
        <source>Solver: %1× real time</source>
        <translation>解算器：%1× 实时</translation>
    </message>
    <message>
        <source>Simulated seconds for each second of computing</source>
        <translation>每计算一秒所模拟的秒数</translation>
    </message>
    <message>
        <source>Solver: idle</source>
        <translation>解算器：空闲</translation>
    </message>
</context>
<context>
    <name>kinetake::TakeListModel</name>
    <message>
        <source>Branches at %1</source>
        <translation>在 %1 处分支</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Outdated from %1</source>
        <translation>自 %1 起已过时</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>含“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>不含“%1”</translation>
    </message>
    <message>
        <source>The same scene</source>
        <translation>场景相同</translation>
    </message>
</context>
<context>
    <name>kinetake::TakesPanel</name>
    <message>
        <source>Switch to This Take</source>
        <translation>切换到此镜次</translation>
    </message>
    <message>
        <source>Show as a Ghost</source>
        <translation>显示为虚影</translation>
    </message>
    <message>
        <source>Rename Take</source>
        <translation>重命名镜次</translation>
    </message>
    <message>
        <source>Delete Take…</source>
        <translation>删除镜次…</translation>
    </message>
    <message>
        <source>Compare with the Previous Take</source>
        <translation>与上一个镜次对比</translation>
    </message>
    <message>
        <source>The take could not be renamed.</source>
        <translation>无法重命名该镜次。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Play the scene to record a take.</source>
        <translation>播放场景即可生成一个镜次。</translation>
    </message>
    <message>
        <source>Scrub back, change something and play: a new take branches there, and this one is kept.</source>
        <translation>往回拖动播放头，做些更改再播放：新的镜次会从那里分支，当前这个仍会保留。</translation>
    </message>
    <message>
        <source>Double-click a take to go back to it, or click its ghost to compare.</source>
        <translation>双击某个镜次可回到它，单击其虚影按钮可进行对比。</translation>
    </message>
    <message>
        <source>Recording “%1”. “%2” is kept in Takes; %3 compares them.</source>
        <translation>正在录制“%1”。“%2”已保留在“镜次”面板中；按 %3 可对比二者。</translation>
    </message>
    <message>
        <source>The take&apos;s scene could not be brought back.</source>
        <translation>无法恢复该镜次的场景。</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>This frees %1 and can&apos;t be undone. The scene stays as it is.</source>
        <translation>此操作将释放 %1，且无法撤销。场景保持不变。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>The take could not be deleted.</source>
        <translation>无法删除该镜次。</translation>
    </message>
</context>
<context>
    <name>kinetake::Timeline</name>
    <message>
        <source>Jump to the Start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Play in Reverse</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Jump to the End</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Previous Key or Marker</source>
        <translation>上一个关键帧或标记</translation>
    </message>
    <message>
        <source>Next Key or Marker</source>
        <translation>下一个关键帧或标记</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Start the Loop at the Playhead</source>
        <translation>将播放头设为循环起点</translation>
    </message>
    <message>
        <source>End the Loop at the Playhead</source>
        <translation>将播放头设为循环终点</translation>
    </message>
    <message>
        <source>Clear the Loop Range</source>
        <translation>清除循环范围</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation>放大时间线</translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation>缩小时间线</translation>
    </message>
    <message>
        <source>Show the Whole Timeline</source>
        <translation>显示整条时间线</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Change the duration</source>
        <translation>更改时长</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>kinetake::TrackView</name>
    <message>
        <source>Move on the timeline</source>
        <translation>在时间线上移动</translation>
    </message>
    <message>
        <source>Move clip</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Trim clip</source>
        <translation>修剪片段</translation>
    </message>
    <message>
        <source>Ruler and tracks</source>
        <translation>标尺和轨道</translation>
    </message>
    <message>
        <source>Drag to scrub, or with Shift to set the loop. The wheel zooms.
Green frames are recorded; amber ones are from before an edit.</source>
        <translation>拖动以移动播放头，按住 Shift 拖动可设置循环范围。滚轮用于缩放。
绿色的帧已录制；琥珀色的帧录于某次编辑之前。</translation>
    </message>
    <message>
        <source>Drag to move it; double-click to rename it.</source>
        <translation>拖动以移动；双击以重命名。</translation>
    </message>
    <message>
        <source>A key at %1. Drag to move it; right-click to ease it.</source>
        <translation>位于 %1 的关键帧。拖动以移动；右键单击可设置缓动。</translation>
    </message>
    <message>
        <source>Double-click to add a key.</source>
        <translation>双击以添加关键帧。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename Marker…</source>
        <translation>重命名标记…</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation>在此处添加关键帧</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>在此处添加标记</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>将此处设为循环起点</translation>
    </message>
    <message>
        <source>End the Loop Here</source>
        <translation>将此处设为循环终点</translation>
    </message>
    <message>
        <source>The arrows go from track to track, and from key to key. With Shift they move it.</source>
        <translation>方向键在轨道之间、关键帧之间切换；按住 Shift 则移动它。</translation>
    </message>
    <message>
        <source>Drag it, or its ends. The slopes are its blends from and to rest, and each line starts a repeat.</source>
        <translation>拖动它或其两端。斜坡表示与静止姿势之间的过渡，每条竖线表示一次重复的开始。</translation>
    </message>
    <message>
        <source>Repeat the Clip</source>
        <translation>重复片段</translation>
    </message>
    <message>
        <source>Repeat clip</source>
        <translation>重复片段</translation>
    </message>
    <message>
        <source>Play It to the End</source>
        <translation>播放到结尾</translation>
    </message>
    <message>
        <source>Remove the Clip</source>
        <translation>移除片段</translation>
    </message>
</context>
<context>
    <name>kinetake::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Flying: W A S D move, Q and E go down and up, the arrows look, Shift hurries, Esc ends.</source>
        <translation>飞行漫游：W A S D 移动，Q 和 E 下降和上升，方向键转动视角，Shift 加速，Esc 退出。</translation>
    </message>
    <message>
        <source>Looking through %1. Move the view to leave it.</source>
        <translation>正通过 %1 观察。移动视图即可退出。</translation>
    </message>
    <message>
        <source>Right-drag pans, and the wheel zooms.</source>
        <translation>右键拖动平移，滚轮缩放。</translation>
    </message>
    <message>
        <source>Right-drag orbits, Shift+right-drag pans, and the wheel zooms.</source>
        <translation>右键拖动旋转视图，Shift+右键拖动平移，滚轮缩放。</translation>
    </message>
</context>
<context>
    <name>kinetake::WaitReadout</name>
    <message>
        <source>Stop waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Setting up the solvers…</source>
        <translation>正在准备解算器…</translation>
    </message>
    <message>
        <source>Preparing the take…</source>
        <translation>正在准备镜次…</translation>
    </message>
    <message>
        <source>Simulating up to the playhead…</source>
        <translation>正在模拟到播放头…</translation>
    </message>
</context>
</TS>
