using System.Globalization;
using Mapgen;
using static Checks;

/// <summary>The package against the program.</summary>
internal static class PackageTests
{
    private const string Cell = "include \"tiles\"\nmap {\n  size_x 5  size_y 3\n  relations { floor { flags FILL } }\n}\n";

    // The parts of a map's JSON, in the words of Describe().
    private const string PartsFilter = """
        def list: map(tostring) | join(",");
        def data: to_entries | map("\(.key)=\(.value)") | list;
        def box: [.x, .y, .width, .height] | list;
        .legend as $legend | .structures as $structures
        | .rows[], (.params | data), (.tiles, .under, .id_1, .id_2 | flatten | list),
          (.legend[] | [.name, .glyph, .color, .kind, .walkable, .thing // false, (.also // [] | list),
            .worth // 1, .physics, .grants.jump, .grants.leap] | list),
          (.structures[] | [.name, .parent, box, (.bounds // . | box), .id_1, .id_2, (.data | data), .via,
            .rotation // 0, .mirrored // false, (.also // [] | list), (.joins // [] | list), .covered // false] | list),
          (.routes[] | [.name, .from, .to, (.cells | flatten | list)] | list),
          (.things[] | [.tile, .x, .y, .ground, ($structures[.structure] | box)] | list),
          (.gravity // empty | [.jump, .leap, .body, .fall, .spare] | list)
        """;

    public static void EveryPartOfABundledMapIsThePrograms()
    {
        Equal($"mapgen {Library.Version}\n", Shell("mapgen --version"));
        Bundled[] bundled = [.. Library.BundledDefinitions().Where(each => !each.IsPart)];
        Equal(bundled.Single(each => each.Name == "castle").Text, Shell("mapgen show castle"));
        foreach (Bundled each in bundled)
        {
            using var definition = Definition.Load(each.Name);
            using Map map = definition.Generate(7);
            string[] wanted = Shell($"mapgen {each.Name} --seed 7 -f json | head -n 1 | jq -r '{PartsFilter}'").Split('\n');
            string[] lines = [.. Describe(map), ""];
            for (int line = 0; line < Math.Max(lines.Length, wanted.Length); line++)
            {
                Equal(lines[line], wanted[line]);
            }
        }
    }

    public static void SeedsAre64BitsOrText()
    {
        using var dungeon = Definition.Load("dungeon");
        Equal(dungeon.Generate(ulong.MaxValue).Render(), Shell($"mapgen dungeon --seed {ulong.MaxValue}"));
        Equal(dungeon.Generate(ulong.MaxValue).Seed, ulong.MaxValue);
        Equal(dungeon.Generate("dragon 龍").Render(), Shell("mapgen -q dungeon --seed 'dragon 龍'"));
        Throws<ArgumentException>(() => dungeon.Generate("a\0b"));
        Throws<ArgumentNullException>(() => dungeon.Generate(null!));
    }

    public static void SettingsAndFormatsAreThePrograms()
    {
        using var dungeon = Definition.Load("dungeon", new() { Params = { ["rooms"] = 4 }, Size = (50, 20) });
        Equal(dungeon.Params["rooms"], 4L);
        using Map map = dungeon.Generate(1);
        Equal(map.Render("rounded", RenderOptions.Wide | RenderOptions.Color),
            Shell("mapgen dungeon --seed 1 --set rooms=4 --size 50x20 -f rounded --wide --color always"));
        Throws<MapgenException>(() => map.Render("gif"));
        Throws<ArgumentOutOfRangeException>(() => Definition.Load("dungeon", new() { Size = (0, 0) }));
        var parts = new LoadOptions { Includes = { ["été"] = Cell + "hut { stamp { \"#+\" } }" }, Root = "hut" };
        Equal(Definition.Parse("include \"été\"", parts).Generate(0).ToString(), "#+");
    }

    public static void AParamIsTheSameInEveryLanguage()
    {
        CultureInfo own = CultureInfo.CurrentCulture;
        var withCommas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        withCommas.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = withCommas;
        using var cell = Definition.Parse(
            "param light 1.5\n" + Cell.Replace("size_y 3", "size_y 3  data { light $light }"), new() { Params = { ["light"] = 0.5 } });
        CultureInfo.CurrentCulture = own;
        Equal(cell.Generate(0).Structures[0].Data["light"], 0.5);
    }

    public static void CellsTellWhatPaintedThem()
    {
        using Map map = Corridor("@.>");
        Equal(List(map.Why(2, 0).Select(stroke => $"{stroke.Tile} {stroke.File}:{stroke.Line}")), "stairs <text>:2,floor <text>:2");
        foreach ((int x, int y) in new[] { (-1, 0), (3, 0), (0, 1), (int.MaxValue, int.MinValue) })
        {
            Equal((map.TileAt(x, y).Kind, map.Why(x, y).Count), (TileKind.Void, 0));
        }
    }

    public static void WhatWasReadOutlivesItsMapAndAMapItsDefinition()
    {
        var cell = Definition.Parse(Cell);
        Map map = cell.Generate(0);
        cell.Dispose();
        Throws<ObjectDisposedException>(() => cell.Generate(0));
        Equal(map.Measure("walkable"), 15);
        ReadOnlySpan<ushort> tiles = map.Tiles;
        map.Dispose();
        map.Dispose();
        Corridor("@#######>").Render();
        Equal(tiles.ToArray().Count(tile => tile == 1), 15);
        Throws<ObjectDisposedException>(() => map.Render());
    }

    public static void ThreadsShareADefinitionAndAMap()
    {
        using var cave = Definition.Load("cave");
        using Map shared = cave.Generate(0);
        string Work(int seed) => cave.Generate((ulong)seed) + shared.Render(seed % 2 == 0 ? "json" : "hex");
        IEnumerable<int> seeds = Enumerable.Range(0, 40);
        Equal(List(seeds.AsParallel().AsOrdered().WithDegreeOfParallelism(4).Select(Work)), List(seeds.Select(Work)));
    }

    public static void ErrorsHaveTheirLines()
    {
        var wrong = Throws<DefinitionException>(() => Definition.Parse(Cell.Replace("floor", "flor"), name: "cell.struct"));
        Equal(wrong.Diagnostics.Single(), new(true, "cell.struct", 4, 15, 4, "unknown structure 'flor'", "did you mean 'floor'?"));
        Equal(Throws<DefinitionException>(() => Definition.Load("absent.struct")).Line, null);
        Throws<DefinitionException>(() => Definition.Load("cave", new() { Params = { ["absent"] = 1 } }));
        using var crowded = Definition.Parse(Cell.Replace("FILL }", "FILL }  gold { on floor  count 16 }"));
        Equal(Throws<GenerationException>(() => crowded.Generate(1)).Line, 4);
        Equal(Definition.Parse(Cell.Replace("floor", "floors")).Warnings.Single().Line, 4);
    }

    public static void MeasuresAndVerdicts()
    {
        using Map halves = Corridor("@.#.>");
        Equal((halves.Measure("regions"), halves.Measure("1 / (regions - 2)")), (2, null));
        Throws<MapgenException>(() => halves.Measure("regions +"));
        Equal((halves.Judge().Passed, halves.Judge().Failures[0].Contains("connected")), (false, true));
        Equal(Corridor("@.>").Judge().Passed, true);
    }

    public static void WalksThatWinAndLose()
    {
        using Map map = Corridor("k.@K>");
        Walk walk = map.WinningWalk()!;
        Equal(List(walk.Positions.Select(position => position.X)), "2,1,0,1,2,3,4");
        Equal(walk.Events[1], new("opens", "lock", new(1, 3, 0), "opens lock at 3,0"));
        Tile door = map.TileAt(3, 0);
        Equal((door.Rule, door.RuleValue, door.Conditions.Single()), ("takes", "key", new Condition("key", 1, false)));
        Equal(map.LosingWalk(), null);
        Equal(Corridor(">K@kK.").LosingWalk()!.Events[^1].At.X, 4);
        Equal(Corridor("@Kk>").WinningWalk(), null);
        Throws<MapgenException>(() => Definition.Parse(Cell).Generate(0).WinningWalk());
    }

    public static void EachLevelIsThePrograms()
    {
        using var descent = Definition.Load("descent");
        using Map map = descent.Generate(5, level: 3);
        Equal((map.Level, map.Levels), (3, 10));
        Equal(map.Render("json"), Shell("mapgen descent --seed 5 --level 3 -f json"));
        Throws<MapgenException>(() => descent.Generate(5, level: 11));
    }

    public static void AReportIsThePrograms()
    {
        using var dungeon = Definition.Load("dungeon");
        var options = new AuditOptions { Expect = { "count(gold) > 2" }, Stats = { "walkable" }, Profile = true, Threads = 2 };
        ulong[] seeds = [.. Enumerable.Range(0, 100).Select(seed => (ulong)seed)];
        Report report = dungeon.Audit("0..99", options);
        Equal(report.Json, Shell("mapgen -q audit dungeon --seeds 0..99 --expect 'count(gold) > 2' --stat walkable --profile -f json"));
        Equal(dungeon.Audit(Enumerable.Reverse(seeds), options).Text, report.Text);
        ulong[] poor = [.. seeds.Where(seed => dungeon.Generate(seed).Measure("count(gold)") <= 2)];
        Equal((report.Passed, report.Checked, report.Failed), (false, 100UL, (ulong)poor.Length));
        Equal(List(report.Seeds), List(poor.Take(10)));
        Throws<MapgenException>(() => dungeon.Audit(Array.Empty<ulong>()));
        Throws<MapgenException>(() => dungeon.Audit("1", new() { Expect = { "count(" } }));
    }

    public static void ATokenOrAnExceptionInProgressStopsAnAudit()
    {
        const string Endless = "0..999999999999999";
        using var cell = Definition.Parse(Cell);
        Throws<TimeoutException>(() => cell.Audit(Endless, new() { Progress = _ => throw new TimeoutException() }));
        using var source = new CancellationTokenSource();
        Throws<OperationCanceledException>(() => cell.Audit(Endless, new() { Progress = _ => source.Cancel() }, source.Token));
        ulong done = 0;
        Equal((cell.Audit("0..49", new() { Progress = count => done = count }).Passed, done), (true, 50UL));
    }

    public static void TheManualFillsATilemap()
    {
        var level = new Level
        {
            source = new() { text = "include \"tiles\"  map { stamp { \"#.\" \"+#\" } }" },
            tilemap = new(),
            art = [new() { name = "door" }, new() { name = "wall" }],
        };
        level.Fill(1);
        Equal(string.Join("; ", level.tilemap.Calls), "wall 0,0,0; door 0,-1,0; wall 1,-1,0");
    }

    private static Map Corridor(string row) =>
        Definition.Parse($"include \"things\"\nmap {{ quest {{ from start to stairs }} stamp {{ \"{row}\" }} }}").Generate(0);

    private static IEnumerable<string> Describe(Map map) =>
    [
        .. map.Rows,
        Data(map.Params),
        List(map.Tiles.ToArray()),
        List(map.Under.ToArray()),
        List(map.Id1.ToArray()),
        List(map.Id2.ToArray()),
        .. map.Legend.Select(tile => Words(
            tile.Name, tile.Glyph, tile.Color is int color ? $"#{color:x6}" : null, tile.Kind.ToString().ToLowerInvariant(),
            tile.Walkable, tile.IsThing, List(tile.Also), tile.Worth, tile.Physics, tile.Grants?.Jump, tile.Grants?.Leap)),
        .. map.Structures.Select(each => Words(
            each.Name, each.Parent, each.Box, each.Bounds, each.Id1, each.Id2, Data(each.Data), each.Via,
            each.Rotation, each.IsMirrored, List(each.Also), List(each.Joins), each.IsCovered)),
        .. map.Routes.Select(route => Words(route.Name, route.From, route.To, List(route.Cells))),
        .. map.Things.Select(thing => Words(thing.Tile, thing.X, thing.Y, thing.Ground, thing.Structure!.Box)),
        .. map.Gravity is { } it ? new[] { Words(it.Jump, it.Leap, it.Body, it.Fall, it.Spare) } : [],
    ];

    private static string Data(IReadOnlyDictionary<string, object> data) =>
        List(data.OrderBy(entry => entry.Key, StringComparer.Ordinal).Select(entry => $"{entry.Key}={Words(entry.Value)}"));

    private static string Words(params object?[] values) => List(values);

    private static string List<T>(IEnumerable<T> values) => string.Join(",", values.Select(value => value switch
    {
        null => "null",
        bool flag => flag ? "true" : "false",
        Point point => Words(point.X, point.Y),
        Box box => Words(box.X, box.Y, box.Width, box.Height),
        _ => Convert.ToString(value, CultureInfo.InvariantCulture),
    }));
}
