// The parts of a map, as plain values. They outlive the map that they came from.
namespace Mapgen;

public readonly record struct Point(int X, int Y);

public readonly record struct Box(int X, int Y, int Width, int Height);

/// <summary>A cell of a stack, whose levels count from 1.</summary>
public readonly record struct Position(int Level, int X, int Y);

/// <summary>The highest wall and the widest gap that are cleared, in cells.</summary>
public readonly record struct JumpPower(int Jump, int Leap);

/// <summary>The walker of a side view. Fall is the deepest safe landing, or null for no limit.</summary>
public sealed record Gravity(int Jump, int Leap, int Body, int? Fall, int Spare);

/// <summary>What a lock asks: that so many of a key are held or paid, or else that none is held.</summary>
public sealed record Condition(string Key, int Count, bool IsNegated);

public enum TileKind
{
    Void,
    Floor,
    Door,
    Wall,
    Obstacle,
}

public sealed class Tile
{
    /// <summary>In the legend, where 0 is void.</summary>
    public int Index { get; internal set; }
    public string Name { get; internal set; } = "";
    public string Glyph { get; internal set; } = "";
    /// <summary>As 0xrrggbb.</summary>
    public int? Color { get; internal set; }
    public TileKind Kind { get; internal set; }
    public bool Walkable { get; internal set; }
    public bool IsThing { get; internal set; }
    /// <summary>The tiles that it is <c>like</c>.</summary>
    public IReadOnlyList<string> Also { get; internal set; } = [];
    /// <summary>Its rule of play, such as "needs", "way" or "switch".</summary>
    public string? Rule { get; internal set; }
    /// <summary>What follows the rule's key in a definition, such as "red_key" or "north".</summary>
    public string? RuleValue { get; internal set; }
    /// <summary>Empty unless it is a lock.</summary>
    public IReadOnlyList<Condition> Conditions { get; internal set; } = [];
    /// <summary>What each of its cells counts as, if it is a key.</summary>
    public int Worth { get; internal set; }
    /// <summary>Under gravity, such as "ladder".</summary>
    public string? Physics { get; internal set; }
    public JumpPower? Grants { get; internal set; }

    public override string ToString() => Name;
}

public sealed class Structure
{
    public string Name { get; internal set; } = "";
    /// <summary>An index of <see cref="Map.Structures"/>; null for the root.</summary>
    public int? Parent { get; internal set; }
    public Box Box { get; internal set; }
    /// <summary>The box around its cells, which is smaller if it fills only part of its own.</summary>
    public Box Bounds { get; internal set; }
    public uint Id1 { get; internal set; }
    public uint Id2 { get; internal set; }
    /// <summary>Each value is a long, a double or a string.</summary>
    public IReadOnlyDictionary<string, object> Data { get; internal set; } = null!;
    /// <summary>The <c>one_of</c> that chose it.</summary>
    public string? Via { get; internal set; }
    /// <summary>A stamp is mirrored left to right, and then turned clockwise by these degrees.</summary>
    public int Rotation { get; internal set; }
    public bool IsMirrored { get; internal set; }
    /// <summary>Its other names, from <c>like</c> and <c>as</c>.</summary>
    public IReadOnlyList<string> Also { get; internal set; } = [];
    /// <summary>For a door, the indexes of the structures that it joins.</summary>
    public IReadOnlyList<int> Joins { get; internal set; } = [];
    /// <summary>It is a tile that was wholly painted over.</summary>
    public bool IsCovered { get; internal set; }

    public override string ToString() => Name;
}

/// <summary>Its ends are indexes of the structures, or null for a tunnel between regions.</summary>
public sealed record Route(string Name, int? From, int? To, IReadOnlyList<Point> Cells);

/// <summary>A cell that shows a thing.</summary>
public sealed record Thing(Tile Tile, int X, int Y, Tile Ground, Structure? Structure);

/// <summary>One coat of paint on a cell, and the statement that laid it.</summary>
public sealed record Stroke(Tile Tile, Structure Structure, bool IsRoute, string File, int Line);

/// <summary>The action is "takes", "opens", "drops", "travels", "flips", "jumps" or "falls".</summary>
public sealed record WalkEvent(string Action, string Tile, Position At, string Text);

/// <summary>A way through a quest. IsShortest is false if the search for that passed its limits.</summary>
public sealed record Walk(IReadOnlyList<Position> Positions, IReadOnlyList<WalkEvent> Events, bool IsShortest);

/// <summary>The failures have a line for each check that did not pass.</summary>
public sealed record Verdict(bool Passed, IReadOnlyList<string> Failures);
