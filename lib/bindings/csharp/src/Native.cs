// mapgen.h as .NET sees it. The library's structs only ever grow at their end and are got by
// pointer, so each one here may stop after the last field that the package reads.
using System.Runtime.InteropServices;

namespace Mapgen;

internal enum Status
{
    Ok,
    Failed,
    Error,
}

internal static unsafe class Native
{
    // Not "mapgen", since on Windows mapgen.dll would be this assembly's own file.
    private const string Library = "mapgen_core";
    private const CallingConvention C = CallingConvention.Cdecl;

    [UnmanagedFunctionPointer(C)]
    internal delegate int Proceed(IntPtr context, ulong done);

    internal struct Diagnostic
    {
        public int IsError;
        public IntPtr File;
        public int Line, Column, Length;
        public IntPtr Message, Hint;
    }

    internal struct Datum
    {
        public IntPtr Key;
        public int Type;
        public long Integer;
        public double Real;
        public IntPtr Text;
    }

    internal struct Bundled
    {
        public IntPtr Name, Summary, Text;
        public int IsPart;
    }

    internal struct Info
    {
        public ulong Seed;
        public int Width, Height, Moves, WrapX, WrapY;
        public int TileCount, StructureCount, RouteCount, StrokeCount;
        public int Level, Levels;
    }

    internal struct Condition
    {
        public IntPtr Key;
        public int Count, IsNegated;
    }

    internal struct Tile
    {
        public int Index;
        public IntPtr Name, Glyph;
        public int Color;
        public TileKind Kind;
        public int Walkable, PictureColor, IsThing;
        public IntPtr Rule, RuleValue;
        public int AlsoCount;
        public IntPtr* Also;
        public int ConditionCount;
        public Condition* Conditions;
        public int Worth;
        public IntPtr Physics;
        public int GrantedJump, GrantedLeap;
    }

    internal struct Cells
    {
        public ushort* Tiles, Under;
        public uint* Id1, Id2;
    }

    internal struct Structure
    {
        public IntPtr Name, Via;
        public int Parent, FirstChild, NextSibling;
        public Box Box;
        public uint Id1, Id2;
        public int Rotation, Mirrored, IsCovered, AlsoCount;
        public IntPtr* Also;
        public int JoinCount;
        public int* Joins;
        public Box Bounds;
    }

    internal struct Route
    {
        public IntPtr Name;
        public int From, To, CellCount;
        public Point* Cells;
    }

    internal struct Thing
    {
        public Tile* Tile, Ground;
        public int X, Y, Structure;
    }

    internal struct Gravity
    {
        public int Jump, Leap, Body, Fall, Spare;
    }

    internal struct Event
    {
        public IntPtr Action, Tile;
        public Position At;
        public IntPtr Text;
    }

    internal struct Walk
    {
        public int PositionCount;
        public Position* Positions;
        public int EventCount;
        public Event** Events;
        public int IsShortest;
    }

    internal struct Stroke
    {
        public int Tile, Structure, IsRoute;
        public IntPtr File;
        public int Line;
    }

    internal struct Findings
    {
        public ulong Checked, Failed;
        public int SeedCount;
        public ulong* Seeds;
        public IntPtr Text, Json, Junit;
    }

    [DllImport(Library, CallingConvention = C)]
    internal static extern IntPtr mapgen_version();
    [DllImport(Library, CallingConvention = C)]
    internal static extern Bundled* mapgen_bundled_at(int index);

    [DllImport(Library, CallingConvention = C)]
    internal static extern DefinitionHandle mapgen_definition_new();
    [DllImport(Library, CallingConvention = C)]
    internal static extern void mapgen_definition_free(IntPtr definition);
    [DllImport(Library, CallingConvention = C)]
    internal static extern IntPtr mapgen_definition_message(DefinitionHandle definition);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Diagnostic* mapgen_diagnostic_at(DefinitionHandle definition, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Datum* mapgen_definition_param_at(
        DefinitionHandle definition, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_load(DefinitionHandle definition, byte[] path);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_load_text(
        DefinitionHandle definition, byte[] name, byte[] text, nuint size);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_add_include(
        DefinitionHandle definition, byte[] name, byte[] text, nuint size);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_set_param(
        DefinitionHandle definition, byte[] name, byte[] value);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_set_size(
        DefinitionHandle definition, int width, int height);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_set_root(DefinitionHandle definition, byte[] root);

    [DllImport(Library, CallingConvention = C)]
    internal static extern MapHandle mapgen_map_new();
    [DllImport(Library, CallingConvention = C)]
    internal static extern void mapgen_map_free(IntPtr map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern IntPtr mapgen_map_message(MapHandle map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_generate(
        MapHandle map, DefinitionHandle definition, ulong seed);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_generate_text(
        MapHandle map, DefinitionHandle definition, byte[] seed);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_select_level(MapHandle map, int level);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Diagnostic* mapgen_map_failure(MapHandle map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Info* mapgen_map_info(MapHandle map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Cells* mapgen_map_cells(MapHandle map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Gravity* mapgen_map_gravity(MapHandle map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Tile* mapgen_tile_at(MapHandle map, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Structure* mapgen_structure_at(MapHandle map, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Route* mapgen_route_at(MapHandle map, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Thing* mapgen_thing_at(MapHandle map, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Datum* mapgen_param_at(MapHandle map, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Datum* mapgen_datum_at(MapHandle map, int structure, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Stroke* mapgen_stroke_at(MapHandle map, int index);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int mapgen_cell_strokes(
        MapHandle map, int x, int y, [Out] int[]? strokes, int capacity);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_judge(MapHandle map);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_measure(MapHandle map, byte[] expression, out long value);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_find_win(MapHandle map, out Walk* walk);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_find_loss(MapHandle map, out Walk* walk);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_render(
        MapHandle map, byte[] format, uint flags, int scale, out IntPtr bytes, out nuint size);

    [DllImport(Library, CallingConvention = C)]
    internal static extern ReportHandle mapgen_report_new();
    [DllImport(Library, CallingConvention = C)]
    internal static extern void mapgen_report_free(IntPtr report);
    [DllImport(Library, CallingConvention = C)]
    internal static extern IntPtr mapgen_report_message(ReportHandle report);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_add_expectation(ReportHandle report, byte[] expression);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_add_statistic(ReportHandle report, byte[] expression);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_set_profile(ReportHandle report, int isWanted);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_set_progress(
        ReportHandle report, Proceed proceed, IntPtr context);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Status mapgen_audit_text(
        ReportHandle report, DefinitionHandle definition, byte[] seeds, int threads);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Findings* mapgen_report_findings(ReportHandle report);
}
