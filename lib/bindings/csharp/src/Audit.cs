using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Mapgen.Marshalling;
using static Mapgen.Native;

namespace Mapgen;

public sealed class AuditOptions
{
    /// <summary>As --expect: checks besides the definition's own.</summary>
    public IList<string> Expect { get; } = [];

    /// <summary>As --stat.</summary>
    public IList<string> Stats { get; } = [];

    /// <summary>As --profile.</summary>
    public bool Profile { get; set; }

    /// <summary>0 is one for each core.</summary>
    public int Threads { get; set; }

    /// <summary>
    /// Gets the number of seeds that are done, on the calling thread, every few milliseconds and at the end.
    /// An exception from it stops the audit.
    /// </summary>
    public Action<ulong>? Progress { get; set; }
}

/// <summary>Seeds are the lowest that failed, at most ten. Text, Json and Junit are the program's reports.</summary>
public sealed record Report(
    bool Passed, ulong Checked, ulong Failed, IReadOnlyList<ulong> Seeds, string Text, string Json, string Junit)
{
    public override string ToString() => Text.TrimEnd('\n');
}

// Unity's ahead-of-time compiler knows this attribute by its name alone.
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type Type { get; } = type;
}

internal sealed unsafe class AuditRun(AuditOptions options, CancellationToken cancellation)
{
    // Static, so that it is never collected while the library holds it.
    private static readonly Proceed Callback = OnProgress;

    private ExceptionDispatchInfo? thrown;

    public Report Judge(DefinitionHandle definition, string seeds)
    {
        using ReportHandle report = mapgen_report_new();
        foreach (string expression in options.Expect)
        {
            report.Check(mapgen_add_expectation(report, CText(expression)));
        }
        foreach (string expression in options.Stats)
        {
            report.Check(mapgen_add_statistic(report, CText(expression)));
        }
        report.Check(mapgen_set_profile(report, options.Profile ? 1 : 0));

        bool passed;
        GCHandle self = GCHandle.Alloc(this);
        try
        {
            report.Check(mapgen_set_progress(report, Callback, GCHandle.ToIntPtr(self)));
            passed = report.Check(mapgen_audit_text(report, definition, CText(seeds), options.Threads));
        }
        finally
        {
            self.Free();
        }
        thrown?.Throw();

        Findings found = *mapgen_report_findings(report);
        options.Progress?.Invoke(found.Checked);
        return new(passed, found.Checked, found.Failed, Copy(found.Seeds, found.SeedCount),
            Text(found.Text), Text(found.Json), Text(found.Junit));
    }

    [MonoPInvokeCallback(typeof(Proceed))]
    private static int OnProgress(IntPtr context, ulong done) =>
        ((AuditRun)GCHandle.FromIntPtr(context).Target).MayGoOn(done) ? 1 : 0;

    // An exception must not unwind through the library, so it waits until that has returned.
    private bool MayGoOn(ulong done)
    {
        try
        {
            cancellation.ThrowIfCancellationRequested();
            options.Progress?.Invoke(done);
        }
        catch (Exception exception)
        {
            thrown ??= ExceptionDispatchInfo.Capture(exception);
        }
        return thrown == null;
    }
}
