using System.Runtime.InteropServices;
using System.Text;

namespace Mapgen;

/// <summary>Copies the library's structs into records. Their handle must live until that is done.</summary>
internal static unsafe class Marshalling
{
    public delegate T* RecordAt<T>(int index) where T : unmanaged;

    public static byte[] CText(string text) =>
        (text ?? throw new ArgumentNullException(nameof(text))).Contains('\0')
            ? throw new ArgumentException("the text holds a NUL character", nameof(text))
            : Encoding.UTF8.GetBytes(text + '\0');

    public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

    public static T[] Copy<T>(T* items, int count) where T : unmanaged =>
        new ReadOnlySpan<T>(items, count).ToArray();

    /// <summary>What a function of an index gives, up to its first NULL.</summary>
    public static TResult[] All<T, TResult>(RecordAt<T> at, Func<T, int, TResult> convert)
        where T : unmanaged
    {
        var results = new List<TResult>();
        for (T* record = at(0); record != null; record = at(results.Count))
        {
            results.Add(convert(*record, results.Count));
        }
        return [.. results];
    }

    public static Dictionary<string, object> Data(RecordAt<Native.Datum> at) =>
        All(at, (datum, _) => datum).ToDictionary(datum => Text(datum.Key), ValueOf);

    public static Diagnostic DiagnosticOf(Native.Diagnostic record) =>
        new(record.IsError != 0, Text(record.File), Positive(record.Line), Positive(record.Column),
            record.Length, Text(record.Message), Text(record.Hint));

    public static Tile TileOf(Native.Tile tile) => new()
    {
        Index = tile.Index,
        Name = Text(tile.Name),
        Glyph = Text(tile.Glyph),
        Color = Present(tile.Color),
        Kind = tile.Kind,
        Walkable = tile.Walkable != 0,
        IsThing = tile.IsThing != 0,
        Also = Texts(tile.Also, tile.AlsoCount),
        Rule = Filled(tile.Rule),
        RuleValue = Filled(tile.RuleValue),
        Conditions = Array.ConvertAll(
            Copy(tile.Conditions, tile.ConditionCount),
            each => new Condition(Text(each.Key), each.Count, each.IsNegated != 0)),
        Worth = tile.Worth,
        Physics = Filled(tile.Physics),
        Grants = tile.GrantedJump < 0 ? null : new JumpPower(tile.GrantedJump, tile.GrantedLeap),
    };

    public static Structure StructureOf(Native.Structure structure, Dictionary<string, object> data) => new()
    {
        Name = Text(structure.Name),
        Parent = Present(structure.Parent),
        Box = structure.Box,
        Bounds = structure.Bounds,
        Id1 = structure.Id1,
        Id2 = structure.Id2,
        Data = data,
        Via = Filled(structure.Via),
        Rotation = structure.Rotation,
        IsMirrored = structure.Mirrored != 0,
        Also = Texts(structure.Also, structure.AlsoCount),
        Joins = Copy(structure.Joins, structure.JoinCount),
        IsCovered = structure.IsCovered != 0,
    };

    public static Route RouteOf(Native.Route route) =>
        new(Text(route.Name), Present(route.From), Present(route.To), Copy(route.Cells, route.CellCount));

    public static Walk WalkOf(Native.Walk walk)
    {
        var events = new WalkEvent[walk.EventCount];
        for (int index = 0; index < events.Length; index++)
        {
            Native.Event each = *walk.Events[index];
            events[index] = new(Text(each.Action), Text(each.Tile), each.At, Text(each.Text));
        }
        return new(Copy(walk.Positions, walk.PositionCount), events, walk.IsShortest != 0);
    }

    /// <summary>The library says "none" with -1.</summary>
    public static int? Present(int number) => number < 0 ? null : number;

    private static int? Positive(int number) => number > 0 ? number : null;

    private static string? Filled(IntPtr text) => Text(text) is { Length: > 0 } filled ? filled : null;

    private static string[] Texts(IntPtr* texts, int count) => Array.ConvertAll(Copy(texts, count), Text);

    private static object ValueOf(Native.Datum datum) => datum.Type switch
    {
        0 => datum.Integer,
        1 => datum.Real,
        _ => (object)Text(datum.Text),
    };
}
