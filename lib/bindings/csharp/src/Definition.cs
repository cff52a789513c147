using System.Globalization;
using System.Text;
using static Mapgen.Marshalling;
using static Mapgen.Native;

namespace Mapgen;

public sealed class LoadOptions
{
    /// <summary>As --set. A value is a number, or text such as "6-9".</summary>
    public IDictionary<string, object> Params { get; } = new Dictionary<string, object>();

    /// <summary>As --size.</summary>
    public (int Width, int Height)? Size { get; set; }

    /// <summary>As --root.</summary>
    public string? Root { get; set; }

    /// <summary>The text that <c>include "name"</c> stands for, before any file.</summary>
    public IDictionary<string, string> Includes { get; } = new Dictionary<string, string>();
}

/// <summary>Makes a map from a seed, and a report from many. It never changes, so threads may share it.</summary>
public sealed unsafe class Definition : IDisposable
{
    private readonly DefinitionHandle handle = mapgen_definition_new();

    private Definition(LoadOptions options, Func<DefinitionHandle, Status> load)
    {
        try
        {
            Apply(options);
            Require(load(handle));
            Warnings = ReadDiagnostics();
            Params = Data(index => mapgen_definition_param_at(handle, index));
        }
        catch
        {
            handle.Dispose();
            throw;
        }
    }

    public IReadOnlyList<Diagnostic> Warnings { get; }

    /// <summary>Each is a long, a double or a string. One that is drawn for each map is its text, such as "6-9".</summary>
    public IReadOnlyDictionary<string, object> Params { get; }

    /// <summary>Loads a file, or a bundled definition if the source has no '/' or '.'.</summary>
    /// <exception cref="DefinitionException"/>
    public static Definition Load(string source, LoadOptions? options = null) =>
        new(options ?? new(), handle => mapgen_load(handle, CText(source)));

    /// <summary>Loads a definition's text, which messages call by that name. It reads no file.</summary>
    /// <exception cref="DefinitionException"/>
    public static Definition Parse(string text, LoadOptions? options = null, string name = "<text>")
    {
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        return new(options ?? new(), handle => mapgen_load_text(handle, CText(name), bytes, (nuint)bytes.Length));
    }

    /// <summary>With <c>levels</c>, a seed gives a stack of maps, and the level says which of them this is.</summary>
    /// <exception cref="GenerationException">The seed gives no map.</exception>
    public Map Generate(ulong seed, int level = 1) => new(map => mapgen_generate(map, handle, seed), level);

    /// <summary>The same for a seed as a player types it: a decimal number, or any other text.</summary>
    /// <exception cref="GenerationException">The seed gives no map.</exception>
    public Map Generate(string seed, int level = 1) =>
        new(map => mapgen_generate_text(map, handle, CText(seed)), level);

    /// <summary>Judges the seeds of text such as "0..999" or "1,5,20..30".</summary>
    /// <exception cref="OperationCanceledException"/>
    public Report Audit(string seeds, AuditOptions? options = null, CancellationToken cancellation = default) =>
        new AuditRun(options ?? new(), cancellation).Judge(handle, seeds);

    /// <summary>Judges each of these seeds once.</summary>
    /// <exception cref="OperationCanceledException"/>
    public Report Audit(IEnumerable<ulong> seeds, AuditOptions? options = null, CancellationToken cancellation = default) =>
        Audit(string.Join(",", new SortedSet<ulong>(seeds)), options, cancellation);

    /// <summary>Frees it. Its maps and reports live on.</summary>
    public void Dispose() => handle.Dispose();

    private void Apply(LoadOptions options)
    {
        foreach ((string name, object value) in options.Params)
        {
            // A player's language must not turn 0.5 into the set "0,5".
            Require(mapgen_set_param(handle, CText(name), CText(Convert.ToString(value, CultureInfo.InvariantCulture))));
        }
        if (options.Size is (int width, int height))
        {
            // The library takes 0 by 0 to mean that no size is given.
            if (width < 1 || height < 1)
            {
                throw new ArgumentOutOfRangeException(nameof(options), "a side is at least 1");
            }
            Require(mapgen_set_size(handle, width, height));
        }
        if (options.Root != null)
        {
            Require(mapgen_set_root(handle, CText(options.Root)));
        }
        foreach ((string name, string text) in options.Includes)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            Require(mapgen_add_include(handle, CText(name), bytes, (nuint)bytes.Length));
        }
    }

    private void Require(Status status)
    {
        if (status != Status.Ok)
        {
            throw new DefinitionException(handle.Message, ReadDiagnostics());
        }
    }

    private Diagnostic[] ReadDiagnostics() =>
        All(index => mapgen_diagnostic_at(handle, index), (Native.Diagnostic each, int _) => DiagnosticOf(each));
}
