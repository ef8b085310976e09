<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddBodyTool</name>
    <message>
        <source>Let go to launch it. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for a circular orbit, or drag to set the velocity. Shift makes a star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Body</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ApparatusTool</name>
    <message>
        <source>Click to select it, or drag to move it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arrows</name>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BobTool</name>
    <message>
        <source>Let go, and it starts from rest. Esc cancels the drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the bob along its arc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag Bob</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BodyTool</name>
    <message>
        <source>Click to see its orbit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go while moving to throw it. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to see its orbit, or drag to move where it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to see its orbit, or drag it: the take records that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>peak %1</source>
        <comment>the count in a histogram&apos;s tallest column</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the range of a chart&apos;s scale</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in %1</source>
        <comment>the share of elements that have a bar</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColorScale</name>
    <message>
        <source>Strain (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact pressure (Pa)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a command, an example or an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ControlTool</name>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GrabTool</name>
    <message>
        <source>Recording the drag. Esc cancels it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to pull the cloth, or click to select it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag cloth</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandleTool</name>
    <message>
        <source>%1: drag to change it. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MarkerTool</name>
    <message>
        <source>Click to select it, or drag to move it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>it already exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either --frame, or --first and --last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unfinished: it ends at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;; the nearest command is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display for the window; &quot;kinetake --help&quot; lists the commands that need none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window can&apos;t be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output can&apos;t be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 1280x720</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no camera &quot;%1&quot;; the scene has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no camera &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a take&apos;s name must end in .take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it exists already; --force replaces it, and --resume continues it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was recorded from another scene, which differs from frame %1 on; --force replaces it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 frames, and this duration only %2; --force replaces it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped on request; %1 holds %2 frames, and --resume continues it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 holds the %3 frames before that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can&apos;t be started (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--partition, --time and --memory need --backend slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--backend slurm needs Slurm&apos;s sbatch, from the package slurm-client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sweep needs at least one --vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is varied twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a JSON list such as [1, 2] or [&quot;silk&quot;, &quot;wool&quot;], but found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sweep has at most %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can&apos;t be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take stops short of its scene&apos;s duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is recorded for &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no type &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stored data is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project has no file yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a project&apos;s name can&apos;t end in .take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; its first %2 frames survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged; its first %2 frames survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is recorded yet; play the scene first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this take can&apos;t be changed from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nowhere to record: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can&apos;t be written, so new takes last only until the project is closed; save it elsewhere to keep them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a take could not be saved with the project: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edit changes frame %1, which is already computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no part &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces with no area: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They carry no fabric. Welding often removes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very thin faces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth is stiffer around faces with an angle under 5°. Even triangles drape best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated faces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same face is there twice, as in a double-sided export. Export a single side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges with more than two faces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is right for a sewn-on pocket or flap, but is often a stray face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges between faces that point opposite ways: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading may show a crease there. Recalculate the normals in your modelling program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose pieces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing joins them to the largest piece, so they fall unless they are welded, stitched or pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices on open seams: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They lie on other vertices without being joined to them. Weld them, or the seams will open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of faces that cross at rest: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth that starts tangled may stay so. Move the layers apart in your modelling program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an image of a known kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex is not at a finite position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can&apos;t be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no faces; export a surface, not only points or lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>materials are left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a table already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no more than %1 rows can become objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no example &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the vertices of your original mesh, through a Mesh Cache modifier in Blender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated glTF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file with the mesh, its materials and a morph target for each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles with their texture coordinates, in a file for each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVDB volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The density as a fog volume, in a file for each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each element in each frame, for spreadsheets and notebooks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every vertex or cell of every frame as one array, for Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an extension to export to; use one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 file can&apos;t hold &quot;%2&quot;; use one of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is recorded as part of &quot;%2&quot;; export that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes its size in frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no frame %1; the take has frames 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first frame, %1, is after the last, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 file holds one frame; put #### in its name for a sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a glTF file holds at most 4 GiB and %1 frames; export fewer, or a point cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the glTF description outgrew the room left for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVDB failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not text, or it is damaged; save it as UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a backslash in text must be doubled; in a path, &quot;/&quot; works too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh must be an OBJ, glTF, FBX, PLY, STL or DAE file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a statement of an OBJ file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; statements are not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large for a coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex needs 3 coordinates, but this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 texture coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the face uses vertex %1, but the vertices are numbered from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a vertex number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the face has more than %1 corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face needs 3 corners, but this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its faces are too intricate; export them as triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some texture coordinates are missing or are not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers, [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour, [red, green, blue] from 0 to 1 or &quot;#rrggbb&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex number from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of pairs of vertex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pair of vertex numbers, [a, b]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one number or three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of vertex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name or a list of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key, [time, value] or [time, value, ease]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a time in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a choice; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value or {&quot;keys&quot;: [[time, value], …]}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of keys is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was written by a newer version of Kinetake: its format is %1, and this version reads up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene must start with &quot;{&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no property &quot;%2&quot;; the nearest is &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object needs a &quot;%1&quot;, as text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is longer than %2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object must start with &quot;{&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two objects are named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a whole number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME.PROPERTY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs another object for &quot;%1&quot;, so add that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame or mesh of %1 bytes is too large to record; the most is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a take, or its start is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program keeps the take locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take does not hold this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was recorded by another build or processor (%2), so the bits of the frames that follow may differ from those of an unbroken run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build does not reproduce frame %1 of %2, so the bits of the frames that follow may differ from those of an unbroken run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will need about %2 MB more, but its disk has only %3 MB free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulating again gives another frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulating again gives another frame %1; another build or processor recorded it (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take has format %1, so a newer version of Kinetake wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take ends at frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take can&apos;t be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is writing this take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take can&apos;t be deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is less than the least allowed, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is more than the most allowed, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the wrong kind of value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last pair has only one vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can&apos;t change in time, so it takes no keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key at %1 s is not later than the one before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the path so far, which either fades or lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a trail takes to fade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of a trail on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws each velocity as an arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the arrow for one metre per second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the force on each element as an arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the arrow for one newton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows how this quantity is distributed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most columns that the histogram has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count all frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The histogram counts every frame so far, not only the present one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this quantity as one bar for each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this quantity on a dial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gauge limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value at the end of the dial; 0 fits the dial to the values so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centred gauge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts zero in the middle of the dial, for a quantity that changes sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What holds for every object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames recorded each second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed gives other random numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named times on the timeline, one key for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the range that the window plays begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where that range ends; 0 plays the whole timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration of a falling object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is a vacuum, in which wind does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera that pictures are taken through; the first one if none is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a grid and a soft shadow. Nothing rests on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viewport shows no perspective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the viewport looks from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the viewport looks at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour that it is drawn in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden object still takes part in the simulation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse can&apos;t select or move it in the viewport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns about X, then Y, then Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches it along its own axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OBJ, glTF, FBX, PLY, STL or DAE file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the file to use; all if none is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of one unit in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis that points up in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it begins to act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it stops acting; never by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another object has the id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object of type %1 must be a child of one of type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the references from &quot;%1&quot; lead back to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1 references form a chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point of view for pictures and video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle from the picture&apos;s top to its bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object that it keeps in the middle of the picture, in place of its own rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns about X, then Y, then Z. Unturned, it looks along -Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solid that other things rest on and can&apos;t pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh from a file, or a simple shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sphere&apos;s radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lengths of the box&apos;s sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient. A contact uses the geometric mean of its two sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a collider needs a mesh or a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binds a key to a change of a property, which is recorded like any live edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key such as A, Left or Shift+X, or Click for the mouse button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its line on the card; if empty, the change is described.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the key does to the property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match another object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object that changes; the scene if none is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a property that takes keys, as in a scene file: mass, velocity, gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number to set, add or multiply by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to set or add if the property is a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object whose value is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key can change only a number, a vector or a switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the same as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to (%2, %3, %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 along %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plus (%2, %3, %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushes things away, or pulls them in, by the inverse square of their distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its force at a distance of one metre. A negative strength attracts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearer than this, the force grows no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond this, the force falls no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air that moves everywhere in the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The air&apos;s mean speed and direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of gusts, as a share of the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its arrow is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 points, but the mesh has %2 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertex %1 is more than %2 m from the origin; check the units, scale and position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of its triangles has an area; check the mesh, its scale and weld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 triangles have no area, so they only tie their corners together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no vertex %1; the mesh has vertices 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak strain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crushed vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too much cloth in one place to keep it apart; check its scale and thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the motion of %1 is no longer finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset for the values below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass of a square metre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Young&apos;s modulus times thickness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much it narrows when stretched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bending stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flexural rigidity: higher values give fewer, wider folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at which motion dies away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap that a contact keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The air&apos;s pressure is half of this times its density times the square of its speed across the cloth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fabric or garment made from a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices that are held exactly. They follow the cloth&apos;s transform keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moving object that carries the pins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of vertices held at their starting distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps it from passing through itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finer is stiffer and more exact, and slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each vertex starts, before the transform. The mesh still gives the shape at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices this close are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows how it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand that pulls on a cloth. A recorded drag is one of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloth that it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertices that it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From where each vertex was at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that it pulls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth within this distance follows too, less towards the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not move by keys, so pins can&apos;t follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts tangled: %2 pairs of its triangles touch or cross, and may pass through each other. If they are loose panels, weld them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts touching or crossing %2 in %3 pairs of triangles, and may pass through it there. Move them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts with %2 vertices below %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too stiff for a cloth this light and fine; the most that it can have is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a system has at most %1 bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 cells, but the table has %2 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no earlier row is named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has nothing to go round: put the central body in an earlier row with a = 0, or in the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no orbit has a = %1 and e = %2; a parabola needs q and the true anomaly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the orbit never reaches this true anomaly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these elements give no finite place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ephemeris has no %1; ask Horizons for state vectors or for elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ephemeris is cut off before its $$EOE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ephemeris has another centre than the one before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular momentum error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: tree forces work only with leapfrog, which runs with a step of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame would take more than %1 steps; raise the step or lower the time_scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the motion is no longer finite; a softening or a shorter step may help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the adaptive step has shrunk to nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 meet head on, where gravity is infinite; choose how they collide, or set a softening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant of gravitation, which sets the units of length, mass and model time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much model time passes in one second of the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3, or 2 for discs in the XY plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s inverse square, or a pull of fixed strength along each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity weakens within this distance, as if each mass were a Plummer sphere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of more bodies: positions and velocities, orbital elements, or JPL Horizons text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive is exact to rounding, leapfrog suits clusters, and Wisdom–Holman long planetary runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wisdom–Holman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step of leapfrog and Wisdom–Holman, in model time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direct sum is exact. The tree is good to 0.1%, and much faster for thousands of bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records 7 digits instead of 16, which halves a take. The simulation stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when two bodies touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absorb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the approach speed that a bounce gives back, also at a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest and the highest corner of a box that keeps the bodies in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swallowed body comes back, with mass taken from the one that has gained most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respawn delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a swallowed body stays away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic draws discs in 2D, spheres in 3D, and soft sprites for large crowds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the bodies this many times as large as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes each body&apos;s name beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the camera keeps in the middle of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Followed body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body that the camera follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lamp at the camera shows the night sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attenuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light of a star fades with distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes starlight, glow and sprites brighter or dimmer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies that attract one another by gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it moves at the start, per unit of model time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body that joins its system at a given time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A star, a planet or a disc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body of mass 0 feels gravity, but pulls nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size in collisions and in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it starts. While keys change it, they carry the body along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pulls the others, but no force moves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When bodies absorb one another it always takes, even from a larger one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius follows mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps its density when keys change its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It glows, and lights the other bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many bodies at once: a galaxy, a star cluster or a belt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How its bodies are spread, and how they move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galaxy disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bodies it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass of all its bodies together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius that holds most of its bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of a typical body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the mass in one body at the centre. A light core lets a bar and arms grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass of the body that the belt goes round, which is not part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the belt, as a share of its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the bodies move, each its own way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its centre starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns it out of the XY plane: about X, then Y, then Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outer colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the bodies that start farthest out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bodies have trails whenever the system does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs two corners, the lowest and the highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; of its table is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are at the same place, where gravity is infinite; move one, or set a softening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; mean the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no header such as &quot;mass,x,y,z,vx,vy,vz&quot;, and no row of those seven numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1 particles are alive; lower its rate or its lifespan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has given birth to more particles than can be numbered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at this rate and lifespan %1 particles would be alive at once; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its motion is no longer finite at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size, as it is drawn and as it collides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly the air, and so the wind, acts: not at all at 0; a smooth sphere has 0.47.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed of approach with which it rebounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object that they head for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the mouse while the scene runs, for other objects to aim at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the scene runs, the mouse&apos;s path is recorded as keys of its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spheres that fall, and bounce off colliders and each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rise by one kicks every ball. A key control can add to it at a click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kick velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a kick adds to each ball&apos;s velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sphere in a set of balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard it is to accelerate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its velocity at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills all below a level, and slows balls, pendulums and particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of its surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resisting force, divided by the square of the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives buoyancy: water has 1000, and 0 gives none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is endless; this much of it is drawn along X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn breadth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is endless; this much of it is drawn along Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is endless; this much of it is drawn along Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bob on a light, stiff rod that swings in the XY plane about its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the pivot to the centre of the bob.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its angle at the start, from straight down towards +X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it turns at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows it in proportion to its angular velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matters only to repellers, liquids and the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand holds the bob, and lets it go at rest. Dragging the bob records this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle at which the bob is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the rod from the pivot to the bob.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weightless bodies that accelerate towards a target, up to a top speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They start at rest within this distance of the position, in the XY plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard they head for the target; below zero they flee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They never move faster than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matters only to repellers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tethers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a line from each mover to the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points that take one random step in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a step heads for the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that Perlin noise adds to a step along X and Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly the noise varies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS distance from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source of particles that fall, fade and die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object whose position it takes in place of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many particles are born in a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean velocity of a newborn particle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most by which a newborn&apos;s velocity differs from that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most by which a newborn&apos;s position differs from the emitter&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy on click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the scene runs, a click leaves a copy of this emitter in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The age at which a particle dies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matters only to repellers and liquids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly a particle takes on the velocity of the air: wind and smoke&apos;s flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprites glow, which suits sparks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Living particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no position to aim at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; aims at the place where &quot;%2&quot; starts, and does not see it move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the smoke inside the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the target covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean air speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs at least two points to lead the smoke anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is thinner than a cell of &quot;%2&quot; (%3 m), so the smoke will look thicker; raise the resolution or enlarge the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the box of &quot;%2&quot;, where it has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part of &quot;%1&quot; is outside the box of &quot;%2&quot;, where no smoke can reach it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells a side would need %2 GB of memory; the most is %3 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells a side would need %2 GB of memory, and only %3 GB can be used here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the smoke&apos;s motion is no longer finite; lower its buoyancy, its sources&apos; rates or the forces on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly the smoke hides what lies behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-shadowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the light the smoke keeps from itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction from the smoke toward its light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail finer than a cell, added when the smoke is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How deep in the box line mode draws the air&apos;s velocity, across the axis nearest the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the edges of the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box of air in which smoke rises, swirls and takes shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells along the longest side, up to 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether air and smoke can leave the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upward acceleration of smoke of density 1. Heavy smoke has a negative one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feeds the small eddies that the grid would smooth away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissipation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly the smoke fades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use attraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether targets and paths draw in the smoke around them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether smoke inside a target is steered toward its empty parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use swirl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether eddies are fed, and smoke inside a target is stirred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sphere that gives off smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The density added each second inside the sphere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh whose shape the smoke takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided fills any mesh without tuning. Boundary is the classic method, with a looser shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stirring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the smoke moving inside the shape, in box widths per second squared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest pull toward the surface, in box widths per second squared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the surface the pull is felt, in box widths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How firmly smoke inside is steered toward empty parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the cells that the mesh occupies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interior cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice through all cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curved tube that the smoke flows along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve passes smoothly through these, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tube&apos;s radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the smoke flows from the first point to the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drags the air along as it moves. Dragging in the smoke records one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from its position the air is dragged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver draws at most %1 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL; install the packages libegl-mesa0 and libgl1-mesa-dri</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL reported error %1 while drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture must be a .png file, and a video an .mp4 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size must be from 1 to %1 pixels a side, not %2x%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video needs an even width and height, not %1x%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; on Debian or Ubuntu, install it with &quot;sudo apt install ffmpeg&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearest cloth is &quot;%1&quot;, but only different parts of one file can be stitched together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; need the same units and transform to be stitched together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>select the vertices to stitch first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no other piece of cloth to stitch them to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attractor eats whatever it touches. Change its mass with A and D, and its companion&apos;s with the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dress on a hanger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cotton dress hangs by friction alone and sways in a gusty breeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A silk flag on a pole ripples and snaps as the wind rises and turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An emitter follows the mouse, and a click leaves another in place. Drag the repeller to push the particles away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliding galaxies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two discs of 50,000 stars in all draw out tidal tails and bridges as they pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lined dress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lining stitched in at the waist swings inside the skirt, and the two layers never cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls in a liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine balls fall into a liquid with quadratic drag, which slows the light ones most. A click kicks them all upwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty bodies accelerate towards the mouse up to a top speed. Each bar is the length of one position vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dress sways in a breeze, smoke curls round it, and sparks ride the smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damped pendulum swings from a large angle. Drag the bob, and it is released at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plume round a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot smoke rises, parts round a ball and breaks into eddies. Move the ball while it plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pull of constant strength along each axis weaves a pattern that lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screensaver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs drift, swallow one another and are born again, without end. Press F11 for the full screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse of smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke gathers into a horse, drifts apart and ties a knot. Drag to stir it; right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke on a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke climbs a spiral. Select the path and drag its points to lead it elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solar System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sun and its eight planets from 1 January 2000, in au, years and solar masses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone star stays where it is, so this one pulses. Add a planet with the Add Body tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two stars trace ellipses round their centre of mass, fastest where they are closest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure-eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three equal stars chase one another along a single curve, for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two close pairs circle each other, weaving a braid as they go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two suns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three planets go round a binary star, lit by both of its suns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sextuple star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three binaries in a hierarchy, like the six stars of Castor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A giant planet with its moon, two companions that share its orbit, and two inner worlds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checked cloth settles over a round table, until a hand pulls it off by one corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runaway star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing holds it back, so it leaves in a straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doomed binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orbit is so narrow that the two stars meet, and become one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masses 3, 4 and 5 fall from a right triangle and dance, until the lightest is thrown out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four equal stars turn as a square, until a tiny flaw grows and breaks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken pentagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five stars in perfect balance, but for one part in a hundred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring of six falls apart into pairs, mergers and escapers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Klemperer&apos;s crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even a heavy star at the centre can&apos;t keep a ring of six in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random walker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A walker paints its path. Half of its steps head for the mouse, and a histogram counts where it has been.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrbitCard</name>
    <message>
        <source>Orbit round the others&apos; centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>escaping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argument of pericentre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True anomaly</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrbitMenu</name>
    <message>
        <source>Follow with the Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double Its Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halve Its Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Centre of Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brighter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PointerTool</name>
    <message>
        <source>While the scene plays, the pointer follows the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay. Click to take over from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse&apos;s path is being recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to leave an emitter here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Emitter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Choose a Mesh: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from a mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Object…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some vertices of a cloth first, with the vertex box or brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove stitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertices could not be stitched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now stitched to %2, and part of it: they share one fabric and colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set starting shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitch to Nearest Cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Stitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use This Frame as the Starting Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Mesh Trouble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour Cloth By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Starting Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear starting shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objects could not be pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objects could not be duplicated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cloth, smoke, stars or particles, and play the scene to record them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Object or Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos (*.mp4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene could not be rendered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture or Video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetake %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A physics studio for cloth, smoke, stars and particles, with recordings that replay exactly.

Free software under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Kinetake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays on the full screen without end, and records nothing. Esc comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Body Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a star or a planet, and drag to set its velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Bodies…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and JPL Horizons files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls on cloth, and carries solids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects objects, and moves them with arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects objects, and turns them with rings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects objects, and stretches them along their own axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex Box Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects a cloth&apos;s vertices, on both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex Brush Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects a cloth&apos;s vertices, on the near side only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins and unpins vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitch Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds two vertices at their starting distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves by the grid&apos;s squares, turns by 15° and scales by tenths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look Through the Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no camera. Choose View › Add a Camera Here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Camera Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Camera Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key the Camera Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Selected Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Selected Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the Numbers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two vertex numbers on each line, counted from 0:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex numbers, counted from 0:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a vertex number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the proportions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear its %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong with this scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of this kind (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file can&apos;t be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing recorded yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Shift adds to the selection, and Ctrl takes from it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SmokeGuideLayer</name>
    <message>
        <source>Exterior cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interior cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SmokeMenu</name>
    <message>
        <source>Remove Path Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Emitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Emitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release the Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Attraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Swirl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a Mesh File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Shape for the Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ember</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Smoke Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StirTool</name>
    <message>
        <source>Recording the stir. Esc cancels it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select the path, and then drag its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to stir the smoke. Right-click for its menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stir Smoke</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelineEdits</name>
    <message>
        <source>Add key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename marker</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransformGesture</name>
    <message>
        <source>Select an object that has a position first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to transform the selection. Hold Ctrl to snap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X, Y or Z locks an axis, and with Shift a plane. Type a number, or hold Ctrl to snap. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TroubleTool</name>
    <message>
        <source>Joins the vertices on each side of the open seams, so that the panels hold together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is odd about this mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weld within %1 mm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VertexTool</name>
    <message>
        <source>Drag a box round vertices. Shift adds, and Ctrl takes away. Right-click to pin or stitch them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint to select vertices. Ctrl takes away, and [ and ] change the brush&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a vertex to pin or unpin it. Drag a box to pin many, or with Ctrl to unpin them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the vertex to stitch it to. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the first of two vertices to stitch together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stitch joins vertices of one cloth. To join two parts of a file, select vertices and choose Stitch to Nearest Cloth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VolumeLayer</name>
    <message>
        <source>Air speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No projects yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::BodyImportDialog</name>
    <message>
        <source>Add a sun of mass 1 at the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make each row an object that can be edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bodies as they were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new star system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any in which G is 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>au, days, solar masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>au, years, solar masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres, seconds, kilograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kilometres, seconds, kilograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise the scene refers to the file, and reads it each time it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing the bodies…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies from positions and velocities: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies from orbital elements: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies from JPL Horizons: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taken at its first date, in the file&apos;s own axes and origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns that are not used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 rows are listed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::DockLayout</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relocate File</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::ExportDialog</name>
    <message>
        <source>First frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that are recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 s to %2 s, at %3 frames a second. Metres, with Y up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every file of the sequence that exists will be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of that name exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::ImportDialog</name>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new project with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is odd about it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the real height to scale it, if no unit fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the file has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centred, above the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliders only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin its top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wide, %2 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; scaled by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close its seams (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open seams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the cloth…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No part is cloth, and a collider may have any shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: the cloth&apos;s mesh is clean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a line to see where it is, and what helps.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::NumberField</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number in %2 or a unit like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least allowed is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most allowed is %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::Outliner</name>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is empty. Use the Add menu, or drop a mesh on the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::PartList</name>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::PictureDialog</name>
    <message>
        <source>This frame (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture for each frame (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viewport&apos;s view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1, at %2 × %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames, lasting %2 s, at %3 × %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that are not recorded yet are simulated first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::ProblemBanner</name>
    <message>
        <source>Select the Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::ProjectCommands</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add objects from the Add menu, or drop a mesh on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and takes (*.kinetake *.take)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will be lost if you don&apos;t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting the file loses those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetake projects (*.kinetake)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of this name is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::PropertyEditor</name>
    <message>
        <source>The properties that they share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::PropertyRow</name>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change simulates again from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change acts from the playhead on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In files and scripts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the key at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a key at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove All Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::SceneView</name>
    <message>
        <source>3D view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this graphics driver does not offer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::ShortcutsDialog</name>
    <message>
        <source>Choose a command, then click the box and press its new keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” had that shortcut, and has lost it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::SimulationModel</name>
    <message>
        <source>Change Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Take</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::StatusReadout</name>
    <message>
        <source>Show the problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver: %1× real time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated seconds for each second of computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver: idle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::Timeline</name>
    <message>
        <source>Jump to the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play in Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to the End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Key or Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Key or Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the Loop at the Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the Loop at the Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Loop Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Whole Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::TrackView</name>
    <message>
        <source>Move on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler and tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scrub, or with Shift to set the loop. The wheel zooms.
Green frames are recorded; amber ones are from before an edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move it; double-click to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key at %1. Drag to move it; right-click to ease it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to add a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Marker…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the Loop Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kinetake::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flying: W A S D move, Q and E go down and up, the arrows look, Shift hurries, Esc ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking through %1. Move the view to leave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag pans, and the wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag orbits, Shift+right-drag pans, and the wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
