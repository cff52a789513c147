using System.Runtime.InteropServices;

namespace Mapgen;

/// <summary>Owns an object of the library. The runtime keeps it from being freed during a call.</summary>
internal abstract class Handle() : SafeHandle(IntPtr.Zero, ownsHandle: true)
{
    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>What the latest call on this handle had to say.</summary>
    public abstract string Message { get; }

    /// <summary>Throws the message after an error, and else says whether all went well.</summary>
    public bool Check(Status status) =>
        status == Status.Error ? throw new MapgenException(Message) : status == Status.Ok;
}

internal sealed class DefinitionHandle : Handle
{
    public override string Message => Marshalling.Text(Native.mapgen_definition_message(this));

    protected override bool ReleaseHandle()
    {
        Native.mapgen_definition_free(handle);
        return true;
    }
}

internal sealed class MapHandle : Handle
{
    public override string Message => Marshalling.Text(Native.mapgen_map_message(this));

    protected override bool ReleaseHandle()
    {
        Native.mapgen_map_free(handle);
        return true;
    }
}

internal sealed class ReportHandle : Handle
{
    public override string Message => Marshalling.Text(Native.mapgen_report_message(this));

    protected override bool ReleaseHandle()
    {
        Native.mapgen_report_free(handle);
        return true;
    }
}
