using System.Diagnostics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using Mapgen;

/// <summary>A test runner that needs no package. The program mapgen must be on the path.</summary>
internal static class Checks
{
    /// <summary>Each public method of the class is a test. False if any fails.</summary>
    public static bool Run(Type tests)
    {
        MethodInfo[] methods = tests.GetMethods(BindingFlags.Public | BindingFlags.Static);
        int failed = 0;
        foreach (MethodInfo test in methods)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException thrown)
            {
                Console.Error.WriteLine($"FAILED: {test.Name}: {thrown.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{methods.Length - failed} of {methods.Length} tests pass");
        return failed == 0 && methods.Length > 0;
    }

    /// <summary>Prints seeds 0..199 of a definition as JSON.</summary>
    public static void PrintMaps(string file)
    {
        using Stream output = Console.OpenStandardOutput();
        using var definition = Definition.Load(file);
        for (ulong seed = 0; seed < 200; seed++)
        {
            for (int level = 1, levels = 1; level <= levels; level++)
            {
                using Map map = definition.Generate(seed, level);
                levels = map.Levels;
                output.Write(Encoding.UTF8.GetBytes(map.Render("json")));
            }
        }
    }

    public static void Equal<T>(T actual, T expected, [CallerLineNumber] int line = 0)
    {
        if (!EqualityComparer<T>.Default.Equals(actual, expected))
        {
            throw new InvalidOperationException($"line {line}: got\n{actual}\nand not\n{expected}");
        }
    }

    public static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new InvalidOperationException($"line {line}: no {typeof(T).Name} was thrown");
    }

    /// <summary>What a command of the shell prints.</summary>
    public static string Shell(string command)
    {
        var start = new ProcessStartInfo("bash") { RedirectStandardInput = true, RedirectStandardOutput = true, UseShellExecute = false };
        using Process shell = Process.Start(start)!;
        shell.StandardInput.BaseStream.Write(Encoding.UTF8.GetBytes(command));
        shell.StandardInput.BaseStream.Close();
        return new StreamReader(shell.StandardOutput.BaseStream, Encoding.UTF8).ReadToEnd();
    }
}
