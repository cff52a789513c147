using System.Text;
using static Mapgen.Marshalling;
using static Mapgen.Native;

namespace Mapgen;

/// <summary>As --color always, --wide and --rounded.</summary>
[Flags]
public enum RenderOptions
{
    None = 0,
    Color = 1,
    Wide = 2,
    Rounded = 4,
}

/// <summary>
/// A generated map. It never changes, so threads may share it. Each part is copied out of the library when it is
/// first read, so a span or a record stays valid after the map is disposed of.
/// </summary>
public sealed unsafe class Map : IDisposable
{
    private readonly MapHandle handle = mapgen_map_new();
    private readonly Info info;
    private Tile[]? legend;
    private Structure[]? structures;
    private Route[]? routes;
    private Thing[]? things;
    private string[]? rows;
    private ushort[]? tiles, under;
    private uint[]? id1, id2;

    internal Map(Func<MapHandle, Status> generate, int level)
    {
        try
        {
            if (!handle.Check(generate(handle)))
            {
                Native.Diagnostic* failure = mapgen_map_failure(handle);
                throw new GenerationException(handle.Message, failure == null ? [] : [DiagnosticOf(*failure)]);
            }
            handle.Check(mapgen_select_level(handle, level));
            info = *mapgen_map_info(handle);
        }
        catch
        {
            handle.Dispose();
            throw;
        }
    }

    private delegate Status FindWalk(MapHandle map, out Native.Walk* walk);

    /// <summary>For a seed that was text, the number that it stands for.</summary>
    public ulong Seed => info.Seed;
    public int Width => info.Width;
    public int Height => info.Height;
    /// <summary>Its place in the seed's stack of <c>levels</c>, from 1.</summary>
    public int Level => info.Level;
    public int Levels => info.Levels;

    /// <summary>As they were drawn for this map. Each is a long, a double or a string.</summary>
    public IReadOnlyDictionary<string, object> Params => Read(() => Data(index => mapgen_param_at(handle, index)));

    /// <summary>A string of glyphs for each row.</summary>
    public IReadOnlyList<string> Rows => rows ??= Render().Split('\n')[..Height];

    /// <summary>The first is void.</summary>
    public IReadOnlyList<Tile> Legend => legend ?? Keep(ref legend, () =>
        All(index => mapgen_tile_at(handle, index), (Native.Tile tile, int _) => TileOf(tile)));

    /// <summary>The first is the root, and a parent comes before its children.</summary>
    public IReadOnlyList<Structure> Structures => structures ?? Keep(ref structures, () => All(
        index => mapgen_structure_at(handle, index),
        (Native.Structure each, int number) => StructureOf(each, Data(index => mapgen_datum_at(handle, number, index)))));

    public IReadOnlyList<Route> Routes => routes ?? Keep(ref routes, () =>
        All(index => mapgen_route_at(handle, index), (Native.Route route, int _) => RouteOf(route)));

    /// <summary>Row by row.</summary>
    public IReadOnlyList<Thing> Things => things ?? Keep(ref things, () => All(
        index => mapgen_thing_at(handle, index),
        (Native.Thing thing, int _) => new Thing(
            Legend[thing.Tile->Index], thing.X, thing.Y, Legend[thing.Ground->Index],
            thing.Structure < 0 ? null : Structures[thing.Structure])));

    /// <summary>Null if the map is seen from above.</summary>
    public Gravity? Gravity => Read(() =>
    {
        Native.Gravity* found = mapgen_map_gravity(handle);
        return found == null ? null : new Gravity(found->Jump, found->Leap, found->Body, Present(found->Fall), found->Spare);
    });

    /// <summary>Indexes of the legend. The cell at x, y is at y * Width + x, and y grows downwards.</summary>
    public ReadOnlySpan<ushort> Tiles => TileArray;
    /// <summary>The same for the tile that each cell's own covers.</summary>
    public ReadOnlySpan<ushort> Under => under ?? Keep(ref under, () => Copy(Grids.Under, Width * Height));
    public ReadOnlySpan<uint> Id1 => id1 ?? Keep(ref id1, () => Copy(Grids.Id1, Width * Height));
    public ReadOnlySpan<uint> Id2 => id2 ?? Keep(ref id2, () => Copy(Grids.Id2, Width * Height));

    // TileAt() indexes this, since Mono 6.8 lacks the indexer of ReadOnlySpan as .NET Standard has it.
    private ushort[] TileArray => tiles ?? Keep(ref tiles, () => Copy(Grids.Tiles, Width * Height));

    private Cells Grids
    {
        get
        {
            Cells* cells = mapgen_map_cells(handle);
            return cells != null ? *cells : throw new MapgenException("there is too little memory for the map's cells");
        }
    }

    /// <summary>Outside the map, a cell is void.</summary>
    public Tile TileAt(int x, int y) => Legend[x >= 0 && x < Width && y >= 0 && y < Height ? TileArray[y * Width + x] : 0];

    /// <summary>Every stroke on a cell, the top one first.</summary>
    public IReadOnlyList<Stroke> Why(int x, int y) => Read(() =>
    {
        var indexes = new int[mapgen_cell_strokes(handle, x, y, null, 0)];
        _ = mapgen_cell_strokes(handle, x, y, indexes, indexes.Length);
        return Array.ConvertAll(indexes, index =>
        {
            Native.Stroke stroke = *mapgen_stroke_at(handle, index);
            return new Stroke(
                Legend[stroke.Tile], Structures[stroke.Structure], stroke.IsRoute != 0, Text(stroke.File), stroke.Line);
        });
    });

    /// <summary>Computes an expression such as "distance(start, stairs)". Null if it is undefined.</summary>
    public long? Measure(string expression) =>
        Read<long?>(() => handle.Check(mapgen_measure(handle, CText(expression), out long value)) ? value : null);

    /// <summary>Runs an audit's checks on this seed. With no quest, it takes locks as open.</summary>
    public Verdict Judge() =>
        Read(() => handle.Check(mapgen_judge(handle)) ? new Verdict(true, []) : new(false, handle.Message.Split('\n')));

    /// <summary>A way to win the quest, cell by cell, through all levels. Null if it cannot be won.</summary>
    /// <exception cref="MapgenException">There is no quest, or the search is undecided.</exception>
    public Walk? WinningWalk() => Find(mapgen_find_win);

    /// <summary>The fewest events after which the quest cannot be won. Null if there are none.</summary>
    /// <exception cref="MapgenException">There is no quest, or the search is undecided.</exception>
    public Walk? LosingWalk() => Find(mapgen_find_loss);

    /// <summary>The map in one of the program's text formats, as with -f.</summary>
    public string Render(string format = "ascii", RenderOptions options = RenderOptions.None) => Read(() =>
    {
        handle.Check(mapgen_render(handle, CText(format), (uint)options, 0, out IntPtr bytes, out nuint size));
        return Encoding.UTF8.GetString((byte*)bytes, checked((int)size));
    });

    public override string ToString() => string.Join('\n', Rows);

    public void Dispose()
    {
        lock (handle)
        {
            handle.Dispose();
        }
    }

    // What the library gives points into the map, so no other call may change or free it until that is copied.
    // Holding the lock also keeps the handle from the collector.
    private T Read<T>(Func<T> read)
    {
        lock (handle)
        {
            return handle.IsClosed ? throw new ObjectDisposedException(nameof(Map)) : read();
        }
    }

    private T Keep<T>(ref T? part, Func<T> read) where T : class
    {
        lock (handle)
        {
            return part ??= Read(read);
        }
    }

    private Walk? Find(FindWalk find) => Read<Walk?>(() =>
    {
        if (handle.Check(find(handle, out Native.Walk* walk)))
        {
            return WalkOf(*walk);
        }
        // An undecided search must not pass for a proof.
        string reason = handle.Message;
        return reason.StartsWith("the quest cannot be", StringComparison.Ordinal) ? null : throw new MapgenException(reason);
    });
}
