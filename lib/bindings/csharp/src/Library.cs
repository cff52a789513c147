using static Mapgen.Marshalling;

namespace Mapgen;

/// <summary>A definition that is built in. A part is for including, and has no map of its own.</summary>
public sealed record Bundled(string Name, string Summary, string Text, bool IsPart);

/// <summary>What is built into the native library.</summary>
public static unsafe class Library
{
    /// <summary>Such as "1.2.0".</summary>
    public static string Version => Text(Native.mapgen_version());

    public static IReadOnlyList<Bundled> BundledDefinitions() => All(
        index => Native.mapgen_bundled_at(index),
        (Native.Bundled each, int _) => new Bundled(Text(each.Name), Text(each.Summary), Text(each.Text), each.IsPart != 0));
}
