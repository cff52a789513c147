namespace Mapgen;

/// <summary>An error or a warning. Lines and columns count from 1, and columns count characters.</summary>
public sealed record Diagnostic(
    bool IsError, string File, int? Line, int? Column, int Length, string Message, string Hint);

/// <summary>Whatever the library refuses. Its message is what the program would print.</summary>
public class MapgenException(string message, IReadOnlyList<Diagnostic>? diagnostics = null) : Exception(message)
{
    public IReadOnlyList<Diagnostic> Diagnostics { get; } = diagnostics ?? [];

    /// <summary>The line of the first error, if it stands in a definition.</summary>
    public int? Line => Diagnostics.FirstOrDefault(each => each.IsError)?.Line;
}

/// <summary>A definition cannot be read, is wrong, or does not take a param, size or root.</summary>
public sealed class DefinitionException(string message, IReadOnlyList<Diagnostic> diagnostics)
    : MapgenException(message, diagnostics);

/// <summary>A seed gave no map. The diagnostic is the line that could not be carried out.</summary>
public sealed class GenerationException(string message, IReadOnlyList<Diagnostic> diagnostics)
    : MapgenException(message, diagnostics);
